import { bone, box, carve, lamp, metal, place } from "../../../recipe";
import { cylinder, navy, orange } from "../props/life";
import { bubbles, sunk } from "../props/water";

const tin = metal(0x88b8e0, 0x304868);

/** A locker hangs open on a cylinder. */
export default sunk({
  props: [
    tin.shape(carve(box([0, 1, 0], [0.9, 2, 0.7]), box([0, 1, -0.2], [0.78, 1.86, 0.9]))),
    tin.box("-0.92 1", "0.88 2 0.7"),
    navy.box("-0.92 1.7 -0.35, -0.92 1.58 -0.35, -0.92 1.46 -0.35", "0.5 0.05 0.03"),
    navy.box("-0.62 1 -0.37", "0.05 0.25 0.05"),
    place(
      { at: [0.45, 1, -0.35], yaw: 40 },
      tin.box("0.4 0", "0.8 1.95 0.04"),
      orange.box("0.4 0.3 -0.03", "0.55 0.42 0.02"),
      bone.rod("0.15 0.48 -0.05, 0.65 0.12 -0.05", 0.04),
    ),
    place({ at: [0, 0.08, -0.1], size: 0.85 }, cylinder()),
  ],
  pose: { yaw: 8, roll: -4 },
  lamps: [lamp("0 1.6 -0.7", 0xffe0c0, 0.6)],
  extras: bubbles("1.5 0.4", 1.6, 0.1),
});
