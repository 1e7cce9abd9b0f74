import { Easing, Group, Tween } from "@tweenjs/tween.js";

type Numbers<T> = { [K in keyof T as T[K] extends number ? K : never]?: number };

export interface Move {
  readonly ms: number;
  readonly delay?: number;
  readonly ease?: (progress: number) => number;
  readonly step?: () => void;
  readonly done?: () => void;
}

/** The table's own clock. It runs only while something moves. */
export class Motion {
  /** 1 is normal. At Infinity, every move ends as it starts. */
  speed = 1;
  private now = 0;
  private readonly group = new Group();
  private readonly current = new WeakMap<object, Tween>();

  constructor(private readonly wake: () => void) {}

  get isInstant(): boolean {
    return this.speed === Number.POSITIVE_INFINITY;
  }

  get isMoving(): boolean {
    return this.group.getAll().length > 0;
  }

  /** Moves `target`'s numbers to `goal`, taking over from any move that it is making. */
  to<T extends object>(
    target: T,
    goal: Numbers<T>,
    { ms, delay = 0, ease = Easing.Cubic.Out, step, done }: Move,
  ): void {
    this.stop(target);
    this.wake();
    if (this.isInstant) {
      Object.assign(target, goal);
      step?.();
      done?.();
      return;
    }
    const tween: Tween = new Tween(target as Record<string, number>)
      .to(goal, ms)
      .delay(delay)
      .easing(ease)
      .onUpdate(step);
    tween.onComplete(() => {
      this.group.remove(tween);
      done?.();
    });
    this.current.set(target, tween);
    this.group.add(tween.start(this.now));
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
    const tween = this.current.get(target);
    if (tween) this.group.remove(tween.stop());
  }

  /** Drops every move, with none of their endings. */
  clear(): void {
    this.group.removeAll();
  }

  advance(ms: number): void {
    this.now += ms * Math.min(this.speed, 1000);
    this.group.update(this.now);
  }
}
