import { add, box, clouds, cracks, type Material, paint, rgb, type Scene, smooth } from "../../engine";
import { DUSTROSE, TEAR, WAKE } from "./palette";

/** Broken paving seen square on: dark under the text, with light coming through at the rim. */
export function wakeCardfront(): Scene {
  const paving: Material = ([x, y]) => {
    const wear = clouds(x * 7, y * 7);
    const gap = cracks(x * 5 + wear * 0.4, y * 5);
    const rim = smooth(0.78, 1.08, Math.max(Math.abs(x) / 0.765, Math.abs(y)) + (clouds(x * 2, y * 2) - 0.5) * 0.25);
    return {
      color: rgb(0x2e1420, (0.3 + wear + rim) * (0.6 + 0.4 * smooth(0, 0.06, gap))),
      glow: add(rgb(DUSTROSE, rim * 0.12 * smooth(0.3, 0, gap)), rgb(TEAR), rim ** 2 * smooth(0.045, 0, gap)),
    };
  };
  return {
    palette: WAKE,
    camera: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(0xffffff, 0.9), reach: 0.1 },
    fog: { depth: 100, color: () => WAKE[1] },
    lights: [],
    parts: paint(paving, box([0, 0, 0.5], [4, 4, 1])),
  };
}
