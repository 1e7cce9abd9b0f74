/** Painting that can wait until nothing moves, so that it never lengthens a frame of motion. */
export class Chores {
  /** Each makes good something that is on the table. They are done together. */
  private readonly repairs = new Map<object, () => void>();
  /** Each gets something ready for later. They are done one at a time, so that input never waits on them. */
  private ahead: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly isMoving: () => boolean) {}

  /** One owner has one repair at most: its latest. */
  repair(owner: object, work: () => void): void {
    this.repairs.set(owner, work);
  }

  forget(owner: object): void {
    this.repairs.delete(owner);
  }

  prepare(work: (() => void)[]): void {
    this.ahead = work;
  }

  /** Call when motion has stopped. `onRepaired` is called if the table must be drawn again. */
  start(onRepaired: () => void): void {
    this.stop();
    if (this.repairs.size + this.ahead.length === 0) return;
    this.timer = setTimeout(() => {
      if (this.isMoving()) return;
      const due = [...this.repairs.values()];
      this.repairs.clear();
      for (const work of due) work();
      if (due.length > 0) onRepaired();
      else this.ahead.shift()?.();
      this.start(onRepaired);
    });
  }

  /** Drops all that was to be done. */
  clear(): void {
    this.stop();
    this.repairs.clear();
    this.ahead = [];
  }

  private stop(): void {
    clearTimeout(this.timer);
  }
}
