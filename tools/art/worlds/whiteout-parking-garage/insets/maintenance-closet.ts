import { doorFrame, doorLeaf, piercedWall } from "../../../props/doorway";
import { box, gunmetal, lamp, matte, neon, paint, place, plain, rgb, scatter } from "../../../recipe";
import { ICE, SODIUM } from "../palette";
import { column } from "../props/garage";
import { garageHall } from "../props/stage";
import { drift, worn } from "../props/winter";

const LABELS = [0xc8281a, 0x2f6a9e, 0xe8e0d0, 0xd9a52e, 0x3d7a4a];
const supplies = scatter(18, 12, (next, n) => {
  const [shelf, i] = [Math.floor(n / 6), n % 6];
  const [x, y, tall] = [i * 0.26 - 0.55, [0.62, 1.08, 1.52][shelf], next(0.15, 0.29)];
  const body = box([x, y + tall / 2, 0.8], [next(0.11, 0.21), tall, 0.16], 0.025);
  const cap = box([x, y + tall, 0.8], [0.05, i % 2 ? 0.12 : 0.04, 0.05]);
  return paint(matte(rgb(LABELS[(i * 2 + shelf) % 5], 0.6)), body, cap);
});
const [blue, red] = [plain(0x2f6a9e, 0.3), worn(0xe03a1c)];
const bucket = [
  blue.slab("-0.15 0, 0.15 0, 0.21 0.42, -0.21 0.42", 0.28, 0.02),
  blue.box("0 0.43", "0.5 0.04 0.36", 0.015),
];
const shovel = [
  plain(0xc89a5c).rod("0 0.3, 0 1.75", 0.022),
  red.slab("-0.2 0, 0.2 0, 0.19 0.4, 0.05 0.5, -0.05 0.5, -0.19 0.4", 0.02),
  red.disc("0 1.8", 0.085, 0.04, 0.055),
];

/** The one warm room: a door open on shelves of supplies. */
export default garageHall({
  cover: 0.35,
  props: [
    piercedWall(column, 1.4, 2.1),
    doorFrame(gunmetal, 1.4, 2.1, 0.06),
    plain(0xb8ac90).box("0 1.5 1.1", "3 3 0.1", 0),
    [neon(0xffd9a0, 14).ball("0.05 1.89 0.25", 0.05), gunmetal.rod("0.05 1.95 0.25, 0.05 2.4 0.25", 0.012)],
    [gunmetal.box("0.1 0.62 0.85, 0.1 1.08 0.85, 0.1 1.52 0.85", "1.7 0.04 0.36", 0), supplies],
    [place({ at: [-0.22, 0, 0.35] }, bucket), gunmetal.rod("-0.2 0.4 0.35, -0.6 1.65 0.4", 0.018)],
    place({ at: [-0.72, 0, -0.05], yaw: 138 }, doorLeaf(plain(0x3d6078, 0.3))),
    place({ at: [1.2, 0.04, -0.3], roll: 11 }, shovel),
    drift("1.9 0 -0.2", "0.8 0.35 0.5"),
  ],
  lamps: [
    lamp("0.05 1.76 0.25", SODIUM, 2.6, { size: 0.03, haze: 0.008 }),
    lamp("-2.4 2.4 -1.4", ICE, 4, { size: 0.2 }),
    lamp("2.2 1.8 -1.4", ICE, 2, { size: 0.2 }),
    lamp("0.1 1 0.1", SODIUM, 0.9),
  ],
  view: { at: "0.5 1.1 -4.3", aim: "0.05 1.08", roll: 2 },
});
