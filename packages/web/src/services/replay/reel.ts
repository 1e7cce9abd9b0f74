import {
  foldEvents,
  hashState,
  type PlayerView,
  playBack,
  playerView,
  type SeenEvent,
  sampleState,
  type World,
} from "@walkers-wake/engine";
import type { Feed } from "../run/feed.ts";
import type { Progress, Story } from "../run/story.ts";
import { Spool } from "./spool.ts";

export interface Move {
  /** How many actions and events of the story there are, up to the end of this move. */
  readonly actions: number;
  readonly logLength: number;
  readonly events: readonly SeenEvent[];
  readonly view: PlayerView;
}

/** The opening deal, and then each play, discard or end of turn together with its answers. */
function movesOf(world: World, { opening, log, actions, marks }: Story): Move[] {
  const cuts = [...actions.flatMap(({ type }, index) => (type === "Choose" ? [] : [index])), actions.length];
  let last = { logLength: 0, view: opening };
  return cuts.map((cut) => {
    const logLength = marks[cut] ?? log.length;
    const events = log.slice(last.logLength, logLength);
    last = { logLength, view: foldEvents(world, last.view, events) };
    return { ...last, actions: cut, events };
  });
}

/** A finished run, to be stepped through. It folds stored events and runs no rule, so it outlives a rule change. */
export class Reel extends Spool<Move> {
  constructor(
    private readonly world: World,
    private readonly story: Story,
  ) {
    super(movesOf(world, story));
  }

  get start(): Feed["start"] {
    return { view: this.move.view, events: [] };
  }

  /** The run as it stood here, to be played on. If today's rules do not lead here, what was hidden is dealt afresh. */
  takeOver(): Progress {
    const { world, story, move } = this;
    const [actions, marks] = [story.actions.slice(0, move.actions), story.marks.slice(0, move.actions)];
    const { state } = playBack({ world, seed: story.info.seed, modifiers: story.opening.modifiers, actions });
    const sampled = sampleState(world, move.view, story.info.seed);
    // Hashes pass over fields that were added since the story was stored.
    const isSame = hashState(sampleState(world, playerView(world, state), story.info.seed)) === hashState(sampled);
    const { hints: _, ...info } = story.info;
    return {
      story: { ...story, info, actions, marks, log: story.log.slice(0, move.logLength) },
      state: isSame ? state : sampled,
      undoable: [],
    };
  }
}
