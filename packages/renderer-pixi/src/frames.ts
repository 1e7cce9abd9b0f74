import type { Motion } from "./motion.ts";

/** A stall longer than this, such as a hidden tab, does not skip the animation ahead. */
const LONGEST_FRAME = 200;
/** A shorter wait than this is not worth a timer. */
const LEAST_NAP = 50;

export interface Framed {
  /** Whether the motion may be waited out with no frames, where it shows nothing. */
  mayNap(): boolean;
  draw(): void;
  /** Called when nothing moves any more. */
  rest(): void;
}

/** Runs a motion on the screen's frames, and asks for none while nothing changes. */
export class Frames {
  private frame: number | null = null;
  private nap: { readonly timer: ReturnType<typeof setTimeout>; readonly from: number } | null = null;
  private last: number | null = null;
  /** Whether the scene has changed since the last frame, other than by its motion. */
  private isChanged = false;

  constructor(
    private readonly motion: Motion,
    private readonly table: Framed,
  ) {}

  wake(): void {
    if (this.nap) {
      clearTimeout(this.nap.timer);
      this.motion.skip(Math.max(0, Math.min(this.motion.lull, performance.now() - this.nap.from)));
      this.nap = null;
    }
    this.isChanged = true;
    this.frame ??= requestAnimationFrame(this.tick);
  }

  stop(): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    clearTimeout(this.nap?.timer);
  }

  private readonly tick = (time: number): void => {
    const { motion, table } = this;
    const hasMoved = motion.advance(Math.min(LONGEST_FRAME, time - (this.last ?? time)));
    if (hasMoved || this.isChanged) table.draw();
    this.isChanged = false;
    const lull = motion.isMoving && table.mayNap() ? motion.lull : 0;
    const goesOn = motion.isMoving && lull < LEAST_NAP;
    this.frame = goesOn ? requestAnimationFrame(this.tick) : null;
    this.last = goesOn ? time : null;
    if (!motion.isMoving) table.rest();
    else if (!goesOn) this.nap = { timer: setTimeout(() => this.wake(), Math.ceil(lull)), from: performance.now() };
  };
}
