import { box, carve, disc } from "../../../engine";
import { enamel, iron, neon, steel } from "../../../recipe";
import { keepsake } from "../keepsake";

const red = enamel(0xf02820);

export default keepsake({
  accent: 0xe8e4d0,
  props: [
    red.shape(carve(disc([0, 0.8, 0], 0.8, 0.36, 0.36), box([0, 1.8, 0], [2, 2, 2]))),
    red.box("-0.58 1.05, 0.58 1.05", "0.44 0.56 0.36", 0.03),
    steel.box("-0.58 1.5, 0.58 1.5", "0.44 0.36 0.36", 0.03),
    ["-0.7 1.68, -0.85 2", "-0.5 1.68, -0.3 1.98", "0.55 1.68, 0.7 2.02"].map((path) => iron.rod(path, 0.02, 0.05)),
  ],
  pose: { roll: -20, yaw: 20 },
  extras: neon(0x40b0ff).rod("-0.36 1.5, -0.18 1.66, -0.05 1.42, 0.14 1.64, 0.36 1.5", 0.025),
  view: { zoom: 1.14 },
});
