import {
  clouds,
  cutout,
  hash,
  type Material,
  type Parts,
  place,
  polar,
  rgb,
  roughen,
  spots,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { brass, cloth, glint, lamp, leather, neon, soot, wood } from "../../../recipe";
import { grass, LAMPLIGHT, wayside } from "../wayside";

const straw = cloth(0xe0b858);
const furrows: Material = ([x, , z]) => ({
  color: rgb(0x70583c, (0.15 + stripe(x, 0.7) * 2.4) * (0.3 + clouds(x * 6, z * 6))),
});

const crow = (at: Vec, size: number): Parts =>
  place(
    { at, size, roll: hash(at[0] * 99) * 20 - 10 },
    soot.blob([
      ["0.02 0.13 0.05, 0 0.22", 0.07, 0.085],
      ["0 0.35 -0.03, 0 0.34 -0.03", 0.045],
    ]),
    soot.rod("0 0.34 -0.06, -0.03 0.3 -0.18", 0.022, 0.002),
    soot.rod("0.02 0.13 0.08, 0.12 0.03 0.22", 0.04, 0.015),
    soot.rod("-0.03 0, -0.02 0.1, 0.03 0.1, 0.03 0", 0.007),
    neon(0xffe090, 7).ball("-0.027 0.36 -0.07, 0.027 0.36 -0.07", 0.009),
  );

/** A good coat on a pole. The crows are all facing you. */
export default wayside({
  dusk: 0xf0b048,
  ground: furrows,
  view: { at: "0.4 0.8 -5.2", aim: "0 1.3 0" },
  lamps: [lamp("-2 2 -2", LAMPLIGHT, 8)],
  props: [
    neon(0xffc870, 3.5).ball("-8 3.5 40", 3),
    place(
      { roll: -4, yaw: 12 },
      wood.rod("0 0, 0 2", 0.035),
      wood.rod("-1.15 1.75, 1.15 1.75", 0.028),
      cloth(0x3c6878).shape(
        roughen(
          cutout(
            "-0.85 1.78, 0 1.85, 0.85 1.78, 0.85 1.6, 0.24 1.52, 0.28 1.1, 0.58 0.6, 0.1 0.55, 0 0.75, -0.06 0.55, -0.34 0.58, -0.24 1.52, -0.85 1.6",
            0.12,
            0.05,
          ),
          0.09,
          [11, 2, 9],
        ),
      ),
      cloth(0x2c505c).box("-0.2 1 -0.12, 0.22 1 -0.12", "0.19 0.2 0.12", 0.04),
      brass.ball("0 1.6 -0.13, 0 1.42 -0.13, 0 1.24 -0.13, 0 1.06 -0.13, -0.22 1.12 -0.14, 0.25 1.13 -0.14", 0.026),
      glint("0.25 1.15 -0.2", 0.1),
      cloth(0xb89868).blob([["0 2.03, 0 2.06", 0.13]], 0.04),
      place({ at: [0, 2.12, 0], roll: 12 }, leather.lathe("0.3 0, 0.14 0.04, 0.11 0.22")),
      [0, 180].map((out) =>
        times(9, (i) =>
          straw.rod(
            [polar("0 1.68", 0.85, out), polar(polar("0 1.68", 0.9, out), 0.2, out - 50 + i * 12)],
            0.012,
            0.003,
          ),
        ),
      ),
      [-0.7, 0.5, 1.05].map((x) => crow([x, 1.8, 0], 0.9)),
    ),
    spots("-1.5 0 0.6, -0.8 0 0.2, 1 0 0.3, 1.8 0 1.2, -2.6 0 2.5, 2.9 0 3, -1.2 0 4").map((at) => crow(at, 1.25)),
    grass(4, 0xa88848),
  ],
});
