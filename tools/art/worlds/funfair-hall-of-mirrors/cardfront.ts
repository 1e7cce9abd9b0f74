import { box, type Material, paint, rgb, type Scene, smooth, stripe } from "../../engine";
import { MAGENTA, MIRRORS, PLUM } from "./palette";

/** Plum glass cut in diamonds: dark under the text, with magenta caught in the bevel at its rim. */
export function mirrorsCardfront(): Scene {
  const pane: Material = ([x, y]) => {
    const rim = smooth(0.82, 1.05, Math.max(Math.abs(x) / 0.765, Math.abs(y)));
    const cut = smooth(0.012, 0.003, Math.min(stripe(x * 1.6 + y, 0.5), stripe(x * 1.6 - y, 0.5)));
    const glare = smooth(0.2, 0.16, stripe(x - y * 0.6 + 0.5, 1.3));
    return { color: rgb(PLUM, 0.3 + glare * 0.1 + cut * 0.16), glow: rgb(MAGENTA, rim * (0.07 + cut * 0.3)) };
  };
  return {
    palette: MIRRORS,
    camera: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(0xffffff, 1), reach: 0.1 },
    fog: { depth: 100, color: () => rgb(PLUM) },
    lights: [],
    parts: paint(pane, box([0, 0, 0.5], [4, 4, 1])),
  };
}
