import type { SeenEvent } from "@walkers-wake/engine";
import type { Motion } from "./motion.ts";

/** How long a hand takes to land once all its cards have set off together, in milliseconds. */
const HURRIED_LANDING = 700;

/** Knows whether a turn has begun whose hand has yet to be shown. */
export class Deal {
  isUnderWay = false;

  constructor(
    private readonly motion: Motion,
    private readonly onLanded: () => void,
  ) {}

  /** Call with events as they are queued. */
  expect(events: readonly Pick<SeenEvent, "type">[]): void {
    if (!events.some(({ type }) => type === "TurnStarted")) return;
    this.motion.stop(this);
    this.isUnderWay = true;
  }

  /** Call once no event is left. Hurried events have only started, so their cards are still in the air. */
  finish(isHurried: boolean): void {
    if (!isHurried) this.isUnderWay = false;
    if (!this.isUnderWay) return;
    const done = (): void => {
      this.isUnderWay = false;
      this.onLanded();
    };
    this.motion.to(this, {}, { ms: HURRIED_LANDING, done });
  }
}
