import { useEffect, useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import type { Spool } from "../../services/replay/spool.ts";

/** How long a move rests before the next is played, in milliseconds. */
const REST = 550;

interface Pacing {
  /** Whether the screen that shows the present move can show that one too. */
  isNear?(index: number): boolean;
  /** How long the present move rests, if it has more to read than most. */
  rest?(): number | undefined;
}

/** The way through a replay: by hand, or playing by itself. */
export class Playback {
  /** The name of the control that last had the focus as a move was made. */
  focused: string | undefined;
  /** Whether the present move was come to by the slider, which nothing should get in the way of. */
  isSliding = false;
  private isPlaying = false;
  private hurry: (() => void) | null = null;

  constructor(
    readonly reel: Pick<Spool, "index" | "moves" | "isAtEnd" | "step" | "seek">,
    readonly pacing: Pacing,
    private readonly onChange: () => void,
  ) {}

  get isRunning(): boolean {
    return this.isPlaying && !this.reel.isAtEnd;
  }

  /** `hurry` ends an animation as a move is made by hand. Returns what stops that. */
  onHurry(hurry: () => void): () => void {
    this.hurry = hurry;
    return () => {
      if (this.hurry === hurry) this.hurry = null;
    };
  }

  pause(): void {
    this.isPlaying = false;
    this.hurry?.();
    this.onChange();
  }

  toggle(): void {
    this.isPlaying = !this.isRunning;
    if (this.reel.isAtEnd) this.move(() => this.reel.seek(0));
    this.onChange();
  }

  seek(index: number, isSliding = false): void {
    this.pause();
    this.move(() => this.reel.seek(index), isSliding);
  }

  step(): void {
    this.pause();
    this.advance();
  }

  advance(): void {
    this.move(() => this.reel.step());
  }

  private move(turn: () => void, isSliding = false): void {
    this.focused = (document.activeElement as HTMLElement | null)?.dataset.control;
    this.isSliding = isSliding;
    turn();
    this.onChange();
  }
}

export function usePlayback(reel: Playback["reel"], pacing: Pacing = {}): Playback {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  return useMemo(() => new Playback(reel, pacing, () => refresh()), []);
}

export function useAutoStep(playback: Playback, isHeld: boolean): void {
  const { isRunning, reel, pacing } = playback;
  useEffect(() => {
    if (!isRunning || isHeld) return;
    const timer = setTimeout(() => playback.isRunning && playback.advance(), pacing.rest?.() ?? REST);
    return () => clearTimeout(timer);
  }, [isRunning, isHeld, reel.index]);
}

/** Where a move brings up another screen or a dialog, the focus goes to the same control there. */
export function useCarriedFocus({ focused }: Playback): void {
  useLayoutEffect(() => {
    const alike = document.querySelectorAll<HTMLElement>(`[data-control="${focused}"]`);
    [...alike].at(-1)?.focus({ preventScroll: true });
  }, []);
}
