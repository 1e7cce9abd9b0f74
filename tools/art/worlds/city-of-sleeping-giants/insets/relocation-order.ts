import { clouds, disc, noise, outline, type Parts, place, rgb, scale, stripe } from "../../../engine";
import { gunmetal, lamp, mottled, painted, plain, type Stuff } from "../../../recipe";
import { BONE, LAMPLIGHT } from "../palette";
import { brass, timber } from "../props/materials";
import { plaza } from "../props/stage";

const HOME = outline(
  "-0.44 -0.12, -0.44 0.12, -0.52 0.12, -0.27 0.35, -0.02 0.12, -0.1 0.12, -0.1 -0.12, -0.21 -0.12, -0.21 0.05, -0.33 0.05, -0.33 -0.12",
);
const ARROW = outline("0.04 0.03, 0.04 0.16, 0.28 0.16, 0.28 0.3, 0.54 0.095, 0.28 -0.11, 0.28 0.03");
const notice = painted(([x, y]) => {
  const isLine = y < -0.2 && y > -0.55 && x > -0.5 && x < 0.15 && stripe(y, 0.09) < 0.016;
  const isInk = (isLine && noise(x * 16, Math.round(y / 0.09)) > 0.25) || HOME(x, y) < 0;
  return isInk ? rgb(0x1e1648) : scale(BONE, 0.6 + 0.6 * clouds(x * 5, y * 5));
}).where(([x, y]) => ARROW(x, y) < 0 || (Math.abs(y - 0.51) < 0.06 && Math.abs(x) < 0.54), plain(0xd01858));
const planks = painted(([x, y]) => rgb(0x3a2c6a, (0.3 + clouds(x * 20, y * 2)) * (stripe(x, 0.3) < 0.012 ? 0.2 : 1)));
const seal = plain(0xd01858, 0.4).shape(disc("0.38 -0.38", 0.15, 0.04), disc("0.38 -0.38", 0.11, 0.09, 0.08));
const order = [notice.box("0 0", "1.24 1.34 0.01", 0), seal, gunmetal.ball("0 0.62 -0.01", 0.03)];
const hide = (hex: number): Stuff => mottled(hex, 0.1, 1.6, "9 9 0");
const suitcase = (hex: number): Parts => [
  hide(hex)
    .where(([x]) => Math.abs(Math.abs(x) - 0.3) < 0.04, hide(0x2a1a18))
    .box("0 0.3", "1.05 0.6 0.36", 0.06),
  brass.rod("-0.15 0.6, -0.12 0.72, 0.12 0.72, 0.15 0.6", 0.025),
];

/** A sealed notice to leave home hangs on a barred door, above packed cases. */
export default plaza({
  accent: 0xd07fc8,
  props: [
    planks.box("-0.6 0 0.1", "3 4 0.1", 0),
    timber.box("-0.6 0.4 0.03, -0.6 -0.45 0.03", "3.1 0.17 0.05", 0),
    place({ at: [0, -0.05, -0.03], roll: 5, size: 1.05 }, order),
  ],
  pose: { at: [-0.5, 1, 0], yaw: -14 },
  extras: [
    place({ at: [1.2, 0, 0.2], yaw: 20, size: 1.1 }, suitcase(0x1c7a68)),
    place({ at: [1.2, 0.66, 0.1], yaw: 8, size: 0.85 }, suitcase(0xb8743a)),
  ],
  lamps: [lamp("0.1 1.9 -0.9", LAMPLIGHT, 1.1, { haze: 0.01 })],
  view: { at: "0.3 1 -4.2", aim: "0.1 0.98", fov: 26 },
});
