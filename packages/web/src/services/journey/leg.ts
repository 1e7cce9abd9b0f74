import {
  type Action,
  advance,
  availableActions,
  type GameState,
  playerView,
  type SeenEvent,
  type World,
} from "@walkers-wake/engine";
import { type JourneyAction, type JourneyEvent, type JourneyRefusal, stageOf } from "@walkers-wake/journey";
import { Feed } from "../run/feed.ts";
import type { Playable, Position } from "../run/run.ts";
import type { Journey, News, Stride } from "./journey.ts";

export function worldEvents(events: readonly JourneyEvent[]): SeenEvent[] {
  return events.flatMap((event) => ("events" in event ? event.events : []));
}

/** The part of a Journey that is in its present world, as a run that a table can play. It ends with that world. */
export class Leg extends Feed implements Playable {
  readonly world: World;
  position: Position;
  /** Stops following the Journey. */
  readonly leave: () => void;

  /** The Journey must be in a world. */
  constructor(readonly journey: Journey) {
    super();
    this.world = stageOf(journey.atlas, journey.state).world;
    this.position = this.look(journey.state.run as GameState);
    this.leave = journey.subscribe((news) => this.position.view.status === "playing" && this.follow(news));
  }

  /** A world that has just been entered is dealt before the player's eyes. */
  override get start(): Feed["start"] {
    const entered = this.journey.strides.at(-1)?.events.find((event) => event.type === "WorldEntered");
    return entered ? { view: entered.undealt, events: entered.events } : { view: this.position.view, events: [] };
  }

  whyNot(action: Action): JourneyRefusal | null {
    return this.journey.whyNot(this.translate(action));
  }

  dispatch(action: Action): JourneyRefusal | null {
    return this.journey.dispatch(this.translate(action));
  }

  undo(): void {
    if (this.position.canUndo) this.journey.undo();
  }

  noteHint(): void {
    this.journey.noteHint();
  }

  /** The table knows a Bag's draft only as the run's own offer. */
  private translate(action: Action): JourneyAction {
    const isDraft = action.type === "Choose" && this.journey.view.question && this.journey.view.run;
    return isDraft ? { type: "Pick", option: action.picks[0] ?? null } : action;
  }

  private follow(news: News): void {
    if (news !== "hinted") this.position = this.look(this.journey.state.run ?? this.lastState(news as Stride));
    this.publish(this.position.view, news === "undone" ? null : news === "hinted" ? [] : worldEvents(news.events));
  }

  /** A Journey drops a run as it is won, and the table has still to show that. */
  private lastState({ before, events }: Stride): GameState {
    const played = events.find((event) => event.type === "Played");
    return advance(this.world, before.run as GameState, played?.action as Action).state;
  }

  private look(run: GameState): Position {
    const { world, journey } = this;
    const { events } = journey;
    const entered = events.findLastIndex(({ type }) => type === "WorldEntered");
    return {
      view: playerView(world, run),
      available: availableActions(world, run),
      canUndo: run.status === "playing" && journey.canUndo,
      log: worldEvents(events.slice(Math.max(0, entered))),
    };
  }
}
