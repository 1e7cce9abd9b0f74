import { ball, blend, clouds, limb, mix, place, rgb, smooth, spots, stripe } from "../../../engine";
import { lamp, painted, plain } from "../../../recipe";
import { LAMPLIGHT, VIOLET } from "../palette";
import { brass } from "../props/materials";
import { plaza } from "../props/stage";
import { rings } from "../props/strokes";

const TIPS = spots("0.12 0.46, 0.6 0.26, 0.72 0.03, 0.6 -0.2, 0.36 -0.4");
const fingers = TIPS.map((tip) => limb([-0.25, tip[1] * 0.35, 0], tip, 0.065, 0.05));
const HAND = blend(0.06, ball("-0.3 0", "0.3 0.24 0.3"), limb("-0.4 0", "-1.1 -0.05", 0.14), fingers);
const sheet = painted(([x, y]) => {
  const height = HAND.distance(x, y, 0.001) + (clouds(x * 6, y * 6) - 0.5) * 0.04;
  const isGrid = stripe(x, 0.3) < 0.004 || stripe(y, 0.3) < 0.004;
  const paper = rgb(0xd0b888, (0.6 + 0.6 * clouds(x * 4, y * 4)) * (isGrid ? 0.7 : 1));
  const tint = height < 0 ? mix(rgb(0x047838), rgb(0x50d060), -height * 6) : paper;
  return Math.abs(y) > 0.62 ? paper : mix(tint, rgb(0x3a2078), rings(height, 0.065, 0.009) * smooth(0.7, 0, height));
});
const scroll = [plain(0xd8c090).disc("0 0", 0.11, 1.44, 0.07), brass.rod("0 0 -0.82, 0 0 0.82", 0.05)];

/** An unrolled chart, whose contour lines turn out to draw a hand. */
export default plaza({
  accent: VIOLET,
  props: [
    place({ at: [0, 0.03, 0], pitch: 90 }, sheet.box("0 0", "2.3 1.4 0.02", 0)),
    [-1.15, 1.15].map((x) => place({ at: [x, 0.12, 0] }, scroll)),
    brass.rod("0.55 0.05 -0.5, 0.95 0.45 -0.1, 0.95 0.05 -0.55", 0.02),
    brass.ball("0.95 0.45 -0.1", 0.05),
  ],
  lamps: [lamp("0.9 1.2 0.6", LAMPLIGHT, 0.8)],
  view: { at: "0 2.8 -1.9", aim: "0 0 -0.04", fov: 27, roll: -7 },
});
