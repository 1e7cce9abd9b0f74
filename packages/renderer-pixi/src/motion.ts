import { Easing } from "@tweenjs/tween.js";

type Numbers<T> = { [K in keyof T as T[K] extends number ? K : never]?: number };

export interface Move {
  readonly ms: number;
  readonly delay?: number;
  readonly ease?: (progress: number) => number;
  /** A slow, faint change needs only this many frames of its own. */
  readonly steps?: number;
  readonly step?: () => void;
  readonly done?: () => void;
}

/** A move that is under way. Until `showsAt`, it only waits. */
interface Running {
  readonly showsAt: number;
  readonly ms: number;
  readonly steps: number;
  /** Takes the share of its time that has passed. */
  readonly show: ((share: number) => void) | null;
  readonly done: (() => void) | undefined;
  shown: number;
}

/** The table's own clock. It runs only while something moves. */
export class Motion {
  /** 1 is normal. At Infinity, every move ends as it starts. */
  speed = 1;
  private now = 0;
  /** By what each moves. */
  private readonly moves = new Map<object, Running>();

  constructor(private readonly wake: () => void) {}

  get isInstant(): boolean {
    return this.speed === Number.POSITIVE_INFINITY;
  }

  /** The clock itself stays finite. */
  private get rate(): number {
    return Math.min(this.speed, 1000);
  }

  get isMoving(): boolean {
    return this.moves.size > 0;
  }

  /** For how many milliseconds of real time nothing will change. */
  get lull(): number {
    let next = Number.POSITIVE_INFINITY;
    for (const { showsAt } of this.moves.values()) {
      if (showsAt <= this.now) return 0;
      next = Math.min(next, showsAt);
    }
    return (next - this.now) / this.rate;
  }

  /** Moves `target`'s numbers to `goal`, taking over from any move that it is making. */
  to<T extends object>(target: T, goal: Numbers<T>, move: Move): void {
    const { ease = Easing.Cubic.Out, step } = move;
    const numbers = target as Record<string, number>;
    const changes = Object.entries(goal as Record<string, number>)
      .map(([name, to]) => ({ name, from: numbers[name] as number, to }))
      .filter(({ from, to }) => from !== to);
    const show = (share: number): void => {
      const left = 1 - ease(share);
      for (const { name, from, to } of changes) numbers[name] = to + (from - to) * left;
      step?.();
    };
    this.start(target, changes.length > 0 ? show : null, move);
  }

  /** Calls `step` with a share that runs from 0 to 1. */
  run(ms: number, step: (share: number) => void, done?: () => void): void {
    this.start({}, step, { ms, done });
  }

  after(ms: number, done: () => void): void {
    this.start({}, null, { ms, done });
  }

  stop(target: object): void {
    this.moves.delete(target);
  }

  /** Drops every move, with none of their endings. */
  clear(): void {
    this.moves.clear();
  }

  /** Lets time pass that no frame showed. */
  skip(ms: number): void {
    this.now += ms * this.rate;
  }

  /** Says whether anything looks different for it. */
  advance(ms: number): boolean {
    this.skip(ms);
    let hasMoved = false;
    this.moves.forEach((move, owner) => {
      const elapsed = this.now - move.showsAt;
      if (elapsed < 0) return;
      const share = elapsed < move.ms ? elapsed / move.ms : 1;
      const reached = move.steps ? Math.floor(share * move.steps) / move.steps : share;
      if (reached === move.shown) return;
      move.shown = reached;
      hasMoved = true;
      if (share === 1) this.moves.delete(owner);
      move.show?.(reached);
      if (share === 1) move.done?.();
    });
    return hasMoved;
  }

  private start(owner: object, show: Running["show"], { ms, delay = 0, steps = 0, done }: Move): void {
    this.stop(owner);
    this.wake();
    if (this.isInstant) {
      show?.(1);
      done?.();
    } else if (show || done) {
      const wait = show ? 0 : ms;
      this.moves.set(owner, { showsAt: this.now + delay + wait, ms: ms - wait, steps, show, done, shown: 0 });
    }
  }
}
