import { ball, blend, box, clouds, limb, outline, place, ramp, rgb, roughen, smooth, stripe } from "../../../engine";
import { lamp, neon, painted, plain, shining } from "../../../recipe";
import { closeUp } from "../props/stage";

const knit = painted(([x, y]) => {
  const stitch = 0.6 + 0.4 * smooth(0.001, 0.005, stripe(y + stripe(x, 0.02), 0.016));
  return rgb(Math.abs(y + 0.03 + stripe(x, 0.05)) < 0.011 ? 0xe8e0d0 : 0xa03226, stitch);
});
const emblem = outline(
  "0 0.085, 0.012 0.045, 0.025 0.02, 0.034 0.04, 0.046 0, 0.04 -0.03, 0.02 -0.046, -0.015 -0.046, -0.038 -0.028, -0.044 0, -0.03 0.035, -0.022 0.02, -0.018 0.055",
);
const HEAT = [rgb(0xffdc98, 3), rgb(0xff9a30, 1.7), rgb(0xf05a10, 0.6)];
const sachet = shining(([x, y]) => {
  const seam = Math.max(Math.abs(x) / 0.105, Math.abs(y) / 0.135);
  return seam > 0.86 ? rgb(0xffe0c0, 0.6) : ramp(HEAT, seam * 0.9 + clouds(x * 30, y * 30) * 0.2 - 0.2);
}).where(([x, y]) => emblem(x, y) < 0, neon(0xe03808, 0.7));
const thumb = limb("0.04 -0.04", "0.125 0.045", 0.036, 0.029);
const mitten = [
  knit.shape(blend(0.025, ball("0 0.06", "0.085 0.135 0.045"), ball("0 -0.04", "0.078 0.1 0.045"), thumb)),
  painted(([x]) => rgb(0xd8d4c8, 0.4 + stripe(x, 0.016) * 70)).box("0 -0.135", "0.16 0.07 0.1", 0.028),
  plain(0x34485e).shape(roughen(limb("0 -0.24", "0 -0.6", 0.088, 0.11), 0.03, "8 30 8")),
];

/** Two mittens cup a glowing sachet. */
export default closeUp({
  props: sachet.shape(blend(0.02, box("0 0", "0.21 0.27 0.008"), ball("0 0", "0.09 0.12 0.035"))),
  pose: { at: [0, 0.54, 0.04], roll: -8 },
  extras: [-1, 1].map((side) => place({ at: [side * 0.205, 0.46, 0], roll: -26, yaw: 90 + side * 104 }, mitten)),
  lamps: [lamp("0 0.55 -0.09", 0xff9a40, 0.05, { size: 0.05, haze: 0.05 })],
  view: { at: "0.05 0.55 -1.15", aim: "0 0.5" },
});
