import type { World } from "@walkers-wake/engine";
import type { Figures } from "./measure.ts";

export interface Finding {
  readonly measured: string;
  readonly isMet: boolean;
}

export interface Check {
  readonly name: string;
  readonly target: string;
  /** The id of the one world that it is for. Left out, it is for all. */
  readonly only?: string;
  /** The ids of worlds that it is not for. */
  readonly except?: readonly string[];
  judge(figures: Figures, world: World): Finding;
}
