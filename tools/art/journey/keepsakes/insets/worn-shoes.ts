import { place } from "../../../engine";
import { bone, cloth, soot } from "../../../recipe";
import { keepsake } from "../keepsake";
import { laces } from "../props";

const shoe = [
  cloth(0xc83028).slab("-0.8 0.3, -0.78 0.85, -0.45 0.7, -0.15 0.85, 0.35 0.45, 0.65 0.3", 0.26, 0.13),
  soot.ball("-0.48 0.84", "0.28 0.08 0.18"),
  bone.ball("0.7 0.24", "0.34 0.24 0.29"),
  bone.box("0.04 0.1", "2 0.2 0.6", 0.09),
  bone.disc("-0.58 0.52 -0.26", 0.13, 0.03),
  laces("0.4 0.58", "-0.08 0.95"),
];

export default keepsake({
  accent: 0x38a8f0,
  props: [place({ at: [0, 0, -0.3], yaw: 14 }, shoe), place({ at: [-0.1, 0.72, 0.35], roll: -30, yaw: 6 }, shoe)],
  view: { zoom: 1.04 },
});
