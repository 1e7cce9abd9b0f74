import { Easing, Tween } from "@tweenjs/tween.js";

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

/** The table's own clock. It runs only while something moves. */
export class Motion {
  /** 1 is normal. At Infinity, every move ends as it starts. */
  speed = 1;
  private now = 0;
  /** By what each moves. Until `showsAt`, a move only waits. */
  private readonly moves = new Map<object, { readonly tween: Tween; readonly showsAt: number }>();
  private hasMoved = false;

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
    for (const { showsAt } of this.moves.values()) next = Math.min(next, showsAt);
    return (next - this.now) / this.rate;
  }

  /** Moves `target`'s numbers to `goal`, taking over from any move that it is making. */
  to<T extends object>(
    target: T,
    goal: Numbers<T>,
    { ms, delay = 0, ease = Easing.Cubic.Out, steps, step, done }: Move,
  ): void {
    this.stop(target);
    this.wake();
    if (this.isInstant) {
      Object.assign(target, goal);
      step?.();
      done?.();
      return;
    }
    const changes = Object.entries(goal).filter(([name, value]) => target[name as keyof T] !== value);
    if (changes.length === 0 && !done) return;
    const tween = new Tween(target as Record<string, number>).to(Object.fromEntries(changes), ms).delay(delay);
    let shown = 0;
    tween.easing(ease).onUpdate((_, share) => {
      const reached = steps ? Math.floor(share * steps) : share;
      if (changes.length === 0 || reached === shown) return;
      shown = reached;
      this.hasMoved = true;
      step?.();
    });
    tween.onComplete(() => {
      if (this.moves.get(target)?.tween === tween) this.moves.delete(target);
      this.hasMoved = true;
      done?.();
    });
    const showsAt = this.now + delay + (changes.length === 0 ? ms : 0);
    this.moves.set(target, { tween: tween.start(this.now), showsAt });
  }

  /** Calls `step` with a share that runs from 0 to 1. */
  run(ms: number, step: (share: number) => void, done?: () => void): void {
    const clock = { share: 0 };
    this.to(clock, { share: 1 }, { ms, ease: Easing.Linear.None, step: () => step(clock.share), done });
  }

  after(ms: number, done: () => void): void {
    this.to({}, {}, { ms, done });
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
    this.hasMoved = false;
    for (const { tween, showsAt } of this.moves.values()) if (showsAt <= this.now) tween.update(this.now);
    return this.hasMoved;
  }
}
