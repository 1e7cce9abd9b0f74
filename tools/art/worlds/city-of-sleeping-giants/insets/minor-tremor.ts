import { ball, box, carve, lamp, neon, painted, place, plain, rgb, smooth, times, type Vec } from "../../../recipe";
import { BONE, LAMPLIGHT, VIOLET } from "../palette";
import { paving } from "../props/materials";
import { plaza } from "../props/stage";
import { rings, sweep } from "../props/strokes";

const china = painted(([, y]) => (Math.abs(y - 0.62) < 0.05 || Math.abs(y - 0.5) < 0.012 ? rgb(0x6a3cd0) : BONE), 0.5);
const tea = plain(0x5a2410).lit(([x, , z]) => rgb(0xff9f6a, 0.03 + 0.9 * rings(Math.hypot(x, z), 0.15, 0.026)));
const ripple = (r: number): Vec => rgb(VIOLET, 1.2 * rings(r, 0.45, 0.03) * smooth(2.8, 0.8, r));
const shake = times(3, (i) => sweep(rgb(0xe2d0ff, 1.8 - i * 0.5), 1.1 + i * 0.17, 20 - i * 3, -12 + i * 3, 0.024));

/** A teacup rattles on its saucer, and rings spread in the tea. */
export default plaza({
  accent: VIOLET,
  floor: paving(1.4, (x, z) => ripple(Math.hypot(x, z))),
  props: [
    china.shape(carve(carve(ball("0 0.8", "0.66 0.76 0.66"), ball("0 0.8", "0.61 0.7 0.61")), box("0 1.3", "2 1 2"))),
    china.disc("0.74 0.48", 0.23, 0.09, 0.15),
    tea.ball("0 0.72", "0.61 0.01 0.61"),
    neon(0xff9f6a, 0.9).shape(ball("0 0.95", "0.035 0.06 0.035"), ball("-0.6 1", 0.035), ball("-0.76 0.95", 0.025)),
  ],
  pose: { at: [0, 0.06, 0], roll: 7 },
  extras: [
    china.shape(carve(ball("0 0.16", "1 0.16 1"), ball("0 0.3", "1.15 0.24 1.15"))),
    [0, 180].map((yaw) => place({ at: [0.05, 0.6, 0], yaw }, shake)),
  ],
  lamps: [lamp("-1.6 1 -1.2", LAMPLIGHT, 1.6, { size: 0.2 })],
  view: { at: "0 2.4 -4", aim: "0 0.62", fov: 25 },
});
