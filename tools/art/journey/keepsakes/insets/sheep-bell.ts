import { brass, iron, leather, metal, waves } from "../../../recipe";
import { keepsake } from "../keepsake";

export default keepsake({
  accent: 0x58a830,
  props: [
    metal(0xe89850).lathe("0.72 0.25, 0.7 0.34, 0.58 0.5, 0.5 1.05, 0.38 1.27, 0.1 1.36"),
    iron.lathe("0.6 0.5, 0.59 0.56"),
    iron.ball("0.15 0.17 -0.1", 0.17),
    leather.disc("0 1.6", 0.32, 0.3, 0.23),
    brass.box("-0.28 1.6", "0.13 0.2 0.36"),
  ],
  pose: { roll: 14, yaw: 20, at: [0, 0.05, 0] },
  extras: [0, 180].map((toward) => waves("0 0.8", 1.25, toward, 0xfff0c0, 16)),
  view: { zoom: 1.08, tilt: 4 },
});
