import { ball, box, carve, type Shape } from "../../../engine";
import { metal, soot } from "../../../recipe";
import { keepsake } from "../keepsake";

const shell = metal(0xffe030, 0xa87010);
const dented = (shape: Shape): Shape =>
  carve(carve(shape, box([0, -0.85, 0], [3, 2, 3])), ball([0.42, 0.95, -0.62], 0.3), 0.08);

export default keepsake({
  accent: 0x687888,
  props: [
    shell.shape(
      dented(ball([0, 0.25, 0], [0.85, 0.9, 0.75])),
      ...[-0.3, 0, 0.3].map((z) => dented(ball([0, 0.25, z], [0.9 - z * z * 0.7, 0.98 - z * z, 0.1]))),
    ),
    shell.ball("0.2 0.17", "1.14 0.06 0.86"),
    soot.box("-0.05 0.38 -0.73", "0.36 0.14 0.06", 0.02),
    soot.curve("-0.4 0.12 -0.6, -0.2 -0.12 -0.75, 0.3 -0.1 -0.7, 0.4 0.12 -0.6", 0.035),
  ],
  pose: { yaw: 24, roll: 12, at: [0, 0.12, 0] },
  view: { zoom: 1.12, tilt: 5 },
});
