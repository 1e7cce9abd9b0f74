import { foldEvents, type PlayerView, playerView, type SeenEvent } from "@walkers-wake/engine";
import { type JourneyState, stageOf } from "@walkers-wake/journey";
import { type Frame, Spool } from "../replay/spool.ts";
import { Feed } from "../run/feed.ts";
import { Journey, type Stride } from "./journey.ts";
import { worldEvents } from "./leg.ts";

export interface JourneyMove extends Frame {
  /** How many of the Journey's actions have been taken. */
  readonly actions: number;
  readonly state: JourneyState;
  /** What led here from the move before. */
  readonly strides: readonly Stride[];
  /** If a question is shown, the pick that answered it. */
  readonly answer?: Stride;
}

/**
 * Each question, and in a world the deal and then each play, discard or end of turn together with its answers. The action
 * that wins a world gives two moves: the last of its table, and the first question of the road.
 */
function movesOf({ atlas, strides, state: last }: Journey): JourneyMove[] {
  const cuts = [...strides.flatMap(({ action }, index) => (action.type === "Choose" ? [] : [index])), strides.length];
  const moves: JourneyMove[] = [];
  for (const actions of cuts) {
    const before = moves.at(-1);
    const state = strides[actions]?.before ?? last;
    const since = strides.slice(before?.actions ?? 0, actions);
    const events = worldEvents(since.flatMap((stride) => stride.events));
    const move = { actions, state, strides: since, events };
    const answer = state.question ? strides[actions] : undefined;
    if (state.run) {
      moves.push({ ...move, answer, view: playerView(stageOf(atlas, state).world, state.run) });
      continue;
    }
    if (before?.view)
      moves.push({ ...move, view: foldEvents(stageOf(atlas, before.state).world, before.view, events) });
    moves.push({ ...move, answer, view: null, events: [] });
  }
  return moves;
}

/** The stage whose table shows a move, or 0 if it is on the road. */
export function tableOf({ view, state }: JourneyMove): number {
  return view ? state.route.length : 0;
}

/** A finished Journey, to be stepped through. */
export class JourneyReel extends Spool<JourneyMove> {
  constructor(private readonly journey: Journey) {
    super(movesOf(journey));
  }

  /** The events of the present world, so far. */
  get log(): SeenEvent[] {
    const here = this.moves.slice(0, this.index + 1).filter((move) => tableOf(move) === tableOf(this.move));
    return here.flatMap(({ events }) => events);
  }

  /** The place of the last move before the action at that place in the log. */
  indexBefore(action: number): number {
    return this.moves.findLastIndex(({ actions }) => actions <= action);
  }

  /** The Journey as it stood here, to be played on. */
  takeOver(): Journey {
    const { daily: _, actions, ...log } = this.journey.log;
    return Journey.from(this.journey.atlas, { ...log, actions: actions.slice(0, this.move.actions), hints: 0 });
  }
}

/** The part of a reel that is in its present world, for a table to follow. */
export class StageFeed extends Feed {
  /** The last that was in this world. */
  view: PlayerView;
  /** Stops following the reel. */
  readonly leave: () => void;

  /** The reel must be in a world. */
  constructor(reel: JourneyReel) {
    super();
    const stage = tableOf(reel.move);
    this.view = reel.move.view as PlayerView;
    this.leave = reel.subscribe((view, events) => {
      if (!view || tableOf(reel.move) !== stage) return;
      this.view = view;
      this.publish(view, events);
    });
  }

  override get start(): Feed["start"] {
    return { view: this.view, events: [] };
  }
}
