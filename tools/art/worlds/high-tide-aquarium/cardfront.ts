import { box, clouds, type Material, paint, rgb, type Scene, smooth } from "../../recipe";
import { AQUARIUM, ULTRAMARINE } from "./palette";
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
  return {
    palette: AQUARIUM,
    camera: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(0xffffff, 1), reach: 0.1 },
    fog: { depth: 100, color: () => rgb(ULTRAMARINE) },
    lights: [],
    parts: paint(pool, box([0, 0, 0.5], [4, 4, 1])),
  };
}
