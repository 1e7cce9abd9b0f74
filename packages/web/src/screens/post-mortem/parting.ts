import { type Action, formatLine, type PlayerView, type World } from "@walkers-wake/engine";
import type { Order } from "../../services/coach/jobs.ts";
import { Foresight } from "../../table/controls/foresight.ts";
import { adviceFrom } from "../../table/hint/advice.ts";

/** One of the player's moves, with its answers. */
export interface MadeMove {
  readonly world: World;
  /** What they saw before it. */
  readonly view: PlayerView;
  readonly actions: readonly Action[];
  /** Asks the coach for its own move there. */
  readonly order: Order<"hint" | "journeyHint">;
}

/** What the coach would have done instead, or null if that is the same. Alike cards have the same words, and so agree. */
export function partingAt({ world, view, actions }: MadeMove, place: number, plan: readonly Action[]): string | null {
  const foresight = new Foresight(world, view);
  const told = (move: readonly Action[]): string => formatLine(adviceFrom(world, foresight, move).move);
  // A hint stops where something unseen would be shown, so the answers after that are not compared.
  if (told(actions.slice(0, plan.length)) === told(plan)) return null;
  return `On move ${place + 1} of this turn you chose to ${told(actions)}. The coach would ${told(plan)}.`;
}
