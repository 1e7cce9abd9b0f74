import { clouds, type Material, rgb, type Scene, smooth } from "../../recipe";
import { flatSheet } from "../../shared/sheet";
import { AQUARIUM } from "./palette";
import { caustic } from "./props/water";

/** The floor of a deep pool: dark under the text, with caustics at its rim. */
export function aquariumCardfront(): Scene {
  const pool: Material = ([x, y]) => {
    const rim = smooth(0.72, 1.1, Math.max(Math.abs(x) / 0.765, Math.abs(y)));
    return {
      color: rgb(0x0c1868, 0.5 + clouds(x * 2, y * 2) * 0.6),
      glow: rgb(0x20a8ff, caustic(x * 4, y * 4) * (0.012 + rim * 0.3)),
    };
  };
  return flatSheet(pool, AQUARIUM);
}
