import {
  type Action,
  type AvailableActions,
  availableActions,
  checkAction,
  createWorld,
  DEFAULT_RUN_MODIFIERS,
  type GameState,
  hashState,
  type PlayerView,
  playerEvents,
  playerView,
  type Refusal,
  type Replay,
  reduce,
  revealsAnything,
  type SeenEvent,
  toReplay,
  type World,
} from "@walkers-wake/engine";

/** All that the screen may know of a run. */
export interface Position {
  readonly view: PlayerView;
  readonly available: AvailableActions;
  readonly canUndo: boolean;
  /** Every event so far, but those that were undone. */
  readonly log: readonly SeenEvent[];
}

/** `events` is null after an undo, which has none. */
export type Subscriber = (position: Position, events: readonly SeenEvent[] | null) => void;

interface Step {
  readonly action: Action;
  readonly before: GameState;
  readonly logLength: number;
  readonly revealed: boolean;
}

/** A run in progress. It keeps the true state to itself, and commits each action before anyone hears of it. */
export class Run {
  /** The view before the first deal, which the log starts from. */
  readonly opening: PlayerView;
  position: Position;
  private state: GameState;
  private readonly steps: Step[] = [];
  private readonly subscribers = new Set<Subscriber>();

  constructor(
    readonly world: World,
    readonly seed: string,
    private readonly onError: (error: unknown) => void = reportError,
  ) {
    const { undealt, state, events } = createWorld(world, seed);
    this.opening = playerView(world, undealt);
    this.state = state;
    this.position = this.positionWith(playerEvents(world, undealt, events));
  }

  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  whyNot(action: Action): Refusal | null {
    return checkAction(this.world, this.state, action);
  }

  dispatch(action: Action): Refusal | null {
    const { world, state: before, position } = this;
    const result = reduce(world, before, action);
    if (!result.ok) return result.refusal;
    const events = playerEvents(world, before, result.events);
    this.steps.push({
      action,
      before,
      logLength: position.log.length,
      revealed: revealsAnything(world, before, result),
    });
    this.commit(result.state, [...position.log, ...events], events);
    return null;
  }

  /** Takes back the last play or discard, with its answers, if none of that revealed anything. */
  undo(): void {
    const [step] = this.position.canUndo ? this.steps.splice(this.lastMove()) : [];
    if (step) this.commit(step.before, this.position.log.slice(0, step.logLength), null);
  }

  toReplay(): Replay {
    const actions = this.steps.map(({ action }) => action);
    return toReplay(
      { world: this.world, modifiers: DEFAULT_RUN_MODIFIERS, seed: this.seed, actions },
      hashState(this.state),
    );
  }

  private lastMove(): number {
    return this.steps.findLastIndex(({ action }) => action.type !== "Choose");
  }

  private positionWith(log: readonly SeenEvent[]): Position {
    const { world, state } = this;
    const move = this.lastMove();
    const canUndo = state.status === "playing" && move >= 0 && !this.steps.slice(move).some((step) => step.revealed);
    return { view: playerView(world, state), available: availableActions(world, state), canUndo, log };
  }

  private commit(state: GameState, log: readonly SeenEvent[], events: readonly SeenEvent[] | null): void {
    this.state = state;
    this.position = this.positionWith(log);
    for (const subscriber of this.subscribers) {
      try {
        subscriber(this.position, events);
      } catch (error) {
        this.onError(error);
      }
    }
  }
}
