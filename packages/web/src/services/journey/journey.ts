import {
  type Atlas,
  checkJourneyAction,
  createJourney,
  hashJourney,
  type JourneyAction,
  type JourneyEvent,
  type JourneyRefusal,
  type JourneyState,
  type JourneyView,
  journeyReveals,
  journeyView,
  reduceJourney,
} from "@walkers-wake/journey";
import { Publisher } from "../run/feed.ts";
import { backstoryOf } from "./backstory.ts";
import type { JourneyRecording, Log, Outset } from "./formats.ts";

/** One action, and what it led to. */
export interface Stride {
  readonly before: JourneyState;
  readonly action: JourneyAction;
  readonly after: JourneyState;
  readonly events: readonly JourneyEvent[];
}

/** A stride, or else an undo or a hint, which have none. */
export type News = Stride | "undone" | "hinted";

/** A Journey in progress. It commits each action before anyone hears of it. */
export class Journey extends Publisher<[News]> {
  /** The true state. It is for saving, and never for the screen. */
  state: JourneyState;
  view: JourneyView;
  hints = 0;
  /** Every action so far, but those that were undone. */
  readonly strides: Stride[] = [];
  private readonly opening: readonly JourneyEvent[];

  constructor(
    readonly atlas: Atlas,
    readonly outset: Outset,
  ) {
    super();
    const { seed, setup, origin } = outset;
    const { state, events } = origin
      ? { state: origin, events: backstoryOf(atlas, origin) }
      : createJourney(atlas, seed, setup);
    [this.state, this.opening, this.view] = [state, events, journeyView(atlas, state)];
  }

  /** Plays a log through, as far as its first action that is refused. */
  static from(atlas: Atlas, { seed, setup, daily, origin, actions, hints }: Log): Journey {
    const journey = new Journey(atlas, { seed, setup, ...(daily && { daily }), ...(origin && { origin }) });
    for (const action of actions) if (journey.take(action)) break;
    return Object.assign(journey, { hints, view: journeyView(atlas, journey.state) });
  }

  get events(): JourneyEvent[] {
    return [...this.opening, ...this.strides.flatMap(({ events }) => events)];
  }

  get log(): Log {
    return { ...this.outset, hints: this.hints, actions: this.strides.map(({ action }) => action) };
  }

  get recording(): JourneyRecording {
    return { ...this.log, finalHash: hashJourney(this.state) };
  }

  get canUndo(): boolean {
    const move = this.strides.slice(this.lastMove);
    const isFair = ({ before, after, events }: Stride): boolean =>
      !journeyReveals(this.atlas, before, { state: after, events });
    return this.state.status === "playing" && this.lastMove >= 0 && move.every(isFair);
  }

  whyNot(action: JourneyAction): JourneyRefusal | null {
    return checkJourneyAction(this.atlas, this.state, action);
  }

  dispatch(action: JourneyAction): JourneyRefusal | null {
    const refusal = this.take(action);
    if (!refusal) this.commit(this.strides.at(-1) as Stride);
    return refusal;
  }

  /** Takes back the last pick, or the last play or discard with its answers, if none of that revealed anything. */
  undo(): void {
    if (!this.canUndo) return;
    this.state = (this.strides.splice(this.lastMove)[0] as Stride).before;
    this.commit("undone");
  }

  noteHint(): void {
    this.hints++;
    this.publish("hinted");
  }

  private get lastMove(): number {
    return this.strides.findLastIndex(({ action }) => action.type !== "Choose");
  }

  private take(action: JourneyAction): JourneyRefusal | null {
    const result = reduceJourney(this.atlas, this.state, action);
    if (!result.ok) return result.refusal;
    this.strides.push({ before: this.state, action, after: result.state, events: result.events });
    this.state = result.state;
    return null;
  }

  private commit(news: News): void {
    this.view = journeyView(this.atlas, this.state);
    this.publish(news);
  }
}
