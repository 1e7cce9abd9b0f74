import { box, disc, gunmetal, lamp, mottled, neon, place, plain, stripe, type Vec } from "../../../recipe";
import { ICE, SODIUM } from "../palette";
import { garageHall } from "../props/stage";
import { drift, snow } from "../props/winter";

const isWindow = ([x, y, z]: Vec): boolean =>
  y > 1.42 && y < 1.9 && ((Math.abs(z) < 0.76 && Math.abs(z) > 0.03) || (x > -0.55 && x < 0.4 - (y - 1.42) * 0.45));
const cab = mottled(0xe8701a, 0.25, 1, "5 2 5", 0.3)
  .where(([x, y, z]) => x > 1.6 && Math.abs(z) < 0.5 && stripe(y, 0.1) < 0.03, plain(0x070b10))
  .where(isWindow, plain(0x070b10, 0.9))
  .where((_, [, up]) => up > 0.6, snow);
const [black, amber] = [0x15171b, 0xffa828].map((hex) => mottled(hex, 0.3, 1.2, "6 6 6", 0.2));
const chevrons = black.where(([, y, z]) => stripe(y + Math.abs(z), 0.56) < 0.14, amber);
const BLADE = "0.4 0, 0.12 0.25, 0.03 0.55, 0.1 0.85, 0.3 1.05, 0 0.9, -0.1 0.55, 0 0.15";

/** A plow truck, stopped by the snow that it came to clear. Its beacon still turns. */
export default garageHall({
  cover: 1,
  props: [
    cab.slab("-0.7 0.5, -0.7 1.98, 0.3 1.98, 0.6 1.35, 1.6 1.24, 1.65 0.5", 1.7, 0.07),
    cab.slab("-3.2 0.8, -3.4 1.8, -0.9 1.8, -0.9 0.8", 1.9, 0.03),
    place({ at: [2.15, 0, 0] }, chevrons.slab(BLADE, 2.8, 0.015)),
    gunmetal.shape(
      disc("0.9 0.45", 0.5, 2, 0.2),
      box("-0.1 2.09", "0.3 0.08 0.5"),
      box("0.45 1.6", "0.06 0.26 2.3", 0.02),
    ),
    neon(SODIUM, 14).rod("-0.1 2.16, -0.1 2.26", 0.11),
    neon(0xffe2b0, 3).ball("1.7 1.25 -0.7, 1.7 1.25 0.7", 0.1),
  ],
  pose: { at: [0.5, 0, 0.6], yaw: 132, pitch: 5 },
  extras: [
    drift("2.3 0 0.3", "1.8 1.35 1.5"),
    drift("0.7 -0.1 -1.6", "1.4 0.62 0.9"),
    drift("-2.4 -0.1 -0.5", "1.2 0.7 1.2"),
    drift("-0.8 -0.1 -2", "1.8 0.3 0.7"),
  ],
  lamps: [
    lamp("0.45 2.45 0.35", SODIUM, 2.2, { size: 0.06, haze: 0.03 }),
    lamp("-3.6 2.6 -2.4", 0xe0f0ff, 11, { size: 0.3 }),
    lamp("2.2 2.7 -2.6", ICE, 8, { size: 0.3 }),
  ],
  view: { at: "-0.3 1.35 -7.4", aim: "0.1 1.15", fov: 28 },
});
