import { clouds, mix, rgb, type Scene, smooth, stripe, stuff } from "../../recipe";
import { BLUSH, CREAM, WEDDING } from "./palette";

/** An invitation by candlelight: deep rose under the text, and a scalloped lace edge. */
export function weddingCardfront(): Scene {
  const stock = stuff(([x, y]) => {
    const [across, down] = [0.765 - Math.abs(x), 1 - Math.abs(y)];
    const [inward, along] = across < down ? [across, y] : [down, x];
    const scallop = Math.hypot(stripe(along, 0.11), inward - 0.02);
    const lace = smooth(0.062, 0.052, scallop) * smooth(0.012, 0.022, scallop);
    const quilt = smooth(0, 0.012, Math.min(stripe(x + y, 0.25), stripe(x - y, 0.25)));
    return { color: mix(rgb(0x583450, 0.5 + 0.2 * quilt + 0.3 * clouds(x * 3, y * 3)), rgb(BLUSH, 0.45), lace) };
  });
  return {
    palette: WEDDING,
    camera: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(0xf4ecff, 0.9), reach: 0.1 },
    fog: { depth: 100, color: () => rgb(0x54243c) },
    lights: [{ at: [0, 1.1, -0.5], color: rgb(CREAM, 0.2), size: 0.1 }],
    parts: stock.box("0 0 0.5", "4 4 1"),
  };
}
