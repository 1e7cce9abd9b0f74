/** Gets something ready for later. If it cannot yet, it returns what it waits for, and is then called again. */
export type Chore = () => Promise<unknown> | undefined;

/** Work that can wait: for the next frame, or until nothing moves, so that it never lengthens a frame of motion. */
export class Chores {
  private readonly due = new Set<() => void>();
  /** Each makes good something that is on the table. They are done together. */
  private readonly repairs = new Map<object, () => void>();
  /** They are done one at a time, so that input never waits on them. */
  private ahead: Chore[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly isMoving: () => boolean,
    private readonly wake: () => void,
  ) {}

  /** However many events ask for the same `work`, it is done once, for the position that the frame shows. */
  beforeFrame(work: () => void): void {
    this.due.add(work);
    this.wake();
  }

  catchUp(): void {
    for (const work of this.due) {
      this.due.delete(work);
      work();
    }
  }

  /** One owner has one repair at most: its latest. */
  repair(owner: object, work: () => void): void {
    this.repairs.set(owner, work);
  }

  forget(owner: object): void {
    this.repairs.delete(owner);
  }

  prepare(work: Chore[]): void {
    this.ahead = work;
  }

  /** Call when motion has stopped. */
  start(): void {
    this.stop();
    if (this.repairs.size + this.ahead.length === 0) return;
    this.timer = setTimeout(() => {
      if (this.isMoving()) return;
      const due = [...this.repairs.values()];
      this.repairs.clear();
      for (const work of due) work();
      if (due.length > 0) this.wake();
      else this.workAhead();
    });
  }

  /** Drops all that was to be done. */
  clear(): void {
    this.stop();
    this.due.clear();
    this.repairs.clear();
    this.ahead = [];
  }

  private workAhead(): void {
    const chore = this.ahead.shift();
    const wait = chore?.();
    if (chore && wait) {
      this.ahead.unshift(chore);
      wait.then(() => this.start());
    } else this.start();
  }

  private stop(): void {
    clearTimeout(this.timer);
  }
}
