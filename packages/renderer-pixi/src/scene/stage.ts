import type { PlayerView } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import type { Chores } from "../chores.ts";
import type { Layout } from "../layout/layout.ts";
import type { Motion } from "../motion.ts";
import type { Textures } from "./plate.ts";

/** What every part of the scene shares. */
export interface Stage {
  look: Look;
  readonly worldName: string;
  readonly motion: Motion;
  readonly chores: Chores;
  readonly textures: Textures;
  /** The position as far as it has been animated, which may trail the run. */
  view: PlayerView;
  layout: Layout;
}
