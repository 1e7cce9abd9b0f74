import { box, clouds, type Material, paint, rgb, type Scene, smooth, stripe } from "../../engine";
import { INK, RECORDS } from "./palette";

/** The board of an old file: dark and ruled under the text, with ink soaking in from its rim. */
export function recordsCardfront(): Scene {
  const board: Material = ([x, y]) => {
    const edge = Math.max(Math.abs(x) + 0.235, Math.abs(y)) + (clouds(x * 5, y * 5) - 0.5) * 0.22;
    const rule = 0.72 + 0.28 * smooth(0, 0.012, stripe(y, 0.14));
    const soaked = smooth(0.95, 0.99, edge);
    return {
      color: rgb(0x42301c, (0.6 + 0.6 * clouds(x * 6, y * 6)) * rule * (1 - soaked)),
      glow: rgb(INK, soaked * 0.1),
    };
  };
  return {
    palette: RECORDS,
    camera: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(0xf0e8dc, 1.05), reach: 0.1 },
    fog: { depth: 100, color: () => rgb(0x241808) },
    lights: [],
    parts: paint(board, box([0, 0, 0.5], [4, 4, 1])),
  };
}
