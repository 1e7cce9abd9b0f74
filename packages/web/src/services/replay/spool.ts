import type { PlayerView, SeenEvent } from "@walkers-wake/engine";
import { Publisher } from "../run/feed.ts";

export interface Frame {
  /** Null where there is no table to show. */
  readonly view: PlayerView | null;
  /** Those that lead here from the move before. */
  readonly events: readonly SeenEvent[];
}

/** Moves to be stepped through. There is at least one. A step publishes its events, and a jump has none. */
export class Spool<M extends Frame = Frame> extends Publisher<[view: M["view"], events: readonly SeenEvent[] | null]> {
  index = 0;

  constructor(readonly moves: readonly M[]) {
    super();
  }

  get move(): M {
    return this.moves[this.index] as M;
  }

  get isAtEnd(): boolean {
    return this.index === this.moves.length - 1;
  }

  step(): void {
    if (this.isAtEnd) return;
    this.index++;
    this.publish(this.move.view, this.move.events);
  }

  seek(index: number): void {
    this.index = Math.max(0, Math.min(this.moves.length - 1, index));
    this.publish(this.move.view, null);
  }
}
