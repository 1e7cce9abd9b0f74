import { clouds, type Material, rgb, type Scene, smooth } from "../../recipe";
import { flatSheet } from "../../shared/sheet";
import { GOLD, MUSEUM } from "./palette";
import { vein } from "./props/gallery";

/** Black marble, whose gold veins show only toward its rim. */
export function museumCardfront(): Scene {
  const slab: Material = ([x, y]) => {
    const rim = smooth(0.7, 1.05, Math.max(Math.abs(x) / 0.765, Math.abs(y)));
    return {
      color: rgb(0x241e18, 0.5 + clouds(x * 3, y * 3)),
      glow: rgb(GOLD, vein([x * 1.6, y * 1.6, 0]) * (0.005 + rim * 0.2)),
    };
  };
  return flatSheet(slab, MUSEUM);
}
