import {
  type Action,
  type AvailableActions,
  availableActions,
  checkAction,
  createWorld,
  type GameState,
  hashState,
  type PlayerView,
  playerEvents,
  playerView,
  type Refusal,
  RULES_VERSION,
  type RunModifiers,
  reduce,
  revealsAnything,
  type SeenEvent,
  type World,
} from "@walkers-wake/engine";
import type { Atlas, JourneyView } from "@walkers-wake/journey";
import type { RunInfo } from "@walkers-wake/progression";
import { Feed } from "./feed.ts";
import type { Progress, Recording } from "./story.ts";

/** All that the screen may know of a run. */
export interface Position {
  readonly view: PlayerView;
  readonly available: AvailableActions;
  readonly canUndo: boolean;
  /** Every event so far, but those that were undone. */
  readonly log: readonly SeenEvent[];
}

/** What a table plays: a run, or one world of a Journey. */
export interface Playable extends Feed {
  readonly world: World;
  readonly position: Position;
  /** The Journey that it is part of, which a hint must bear in mind. */
  readonly journey?: { readonly atlas: Atlas; readonly view: JourneyView };
  whyNot(action: Action): { readonly code: string; readonly message: string } | null;
  dispatch(action: Action): ReturnType<Playable["whyNot"]>;
  undo(): void;
  noteHint(): void;
}

/** A run that starts from this position, with nothing before it. */
export function dealAt(world: World, info: RunInfo, state: GameState): Progress {
  const opening = playerView(world, state);
  return {
    story: { rulesVersion: RULES_VERSION, info, opening, log: [], actions: [], marks: [] },
    state,
    undoable: [],
  };
}

export function deal(world: World, info: RunInfo, modifiers: RunModifiers): Progress {
  const { undealt, state, events } = createWorld(world, info.seed, modifiers);
  const { story } = dealAt(world, info, undealt);
  return { story: { ...story, log: playerEvents(world, undealt, events) }, state, undoable: [] };
}

/** How many actions make up the last play or discard, with its answers. */
function lastMoveLength({ story: { actions } }: Progress): number {
  return actions.length - actions.findLastIndex(({ type }) => type !== "Choose");
}

/** A run in progress. It commits each action before anyone hears of it. */
export class Run extends Feed implements Playable {
  position: Position;

  /** `progress` holds the true state. It is for saving, and never for the screen. */
  constructor(
    readonly world: World,
    public progress: Progress,
  ) {
    super();
    this.position = this.look();
  }

  get info(): RunInfo {
    return this.progress.story.info;
  }

  get recording(): Recording {
    return { story: this.progress.story, finalHash: hashState(this.progress.state) };
  }

  /** A new run is dealt before the player's eyes. One that is taken up again is shown as it stands. */
  override get start(): Feed["start"] {
    const { opening, log, actions } = this.progress.story;
    return actions.length === 0 ? { view: opening, events: log } : { view: this.position.view, events: [] };
  }

  whyNot(action: Action): Refusal | null {
    return checkAction(this.world, this.progress.state, action);
  }

  dispatch(action: Action): Refusal | null {
    const { world } = this;
    const { story, state: before, undoable } = this.progress;
    const result = reduce(world, before, action);
    if (!result.ok) return result.refusal;
    const events = playerEvents(world, before, result.events);
    const told = {
      log: [...story.log, ...events],
      actions: [...story.actions, action],
      marks: [...story.marks, story.log.length],
    };
    const revealed = revealsAnything(world, before, result);
    this.commit(
      { story: { ...story, ...told }, state: result.state, undoable: revealed ? [] : [...undoable, before] },
      events,
    );
    return null;
  }

  /** Takes back the last play or discard, with its answers, if none of that revealed anything. */
  undo(): void {
    const { story, undoable } = this.progress;
    const back = -lastMoveLength(this.progress);
    const state = undoable.at(back);
    if (!state || !this.position.canUndo) return;
    const told = {
      log: story.log.slice(0, story.marks.at(back)),
      actions: story.actions.slice(0, back),
      marks: story.marks.slice(0, back),
    };
    this.commit({ story: { ...story, ...told }, state, undoable: undoable.slice(0, back) }, null);
  }

  noteHint(): void {
    const { story } = this.progress;
    const info = { ...story.info, hints: (story.info.hints ?? 0) + 1 };
    this.progress = { ...this.progress, story: { ...story, info } };
    this.publish(this.position.view, []);
  }

  private look(): Position {
    const { world, progress } = this;
    const { state, story, undoable } = progress;
    const canUndo = state.status === "playing" && lastMoveLength(progress) <= undoable.length;
    return { view: playerView(world, state), available: availableActions(world, state), canUndo, log: story.log };
  }

  private commit(progress: Progress, events: readonly SeenEvent[] | null): void {
    this.progress = progress;
    this.position = this.look();
    this.publish(this.position.view, events);
  }
}
