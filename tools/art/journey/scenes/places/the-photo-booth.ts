import { arc, ash, bone, box, carve, cloth, enamel, lamp, neon, place, soot, steel, times } from "../../../recipe";
import { pane } from "../props";
import { wayside } from "../wayside";

const cabinet = enamel(0x58a8a8);

/** The curtain is drawn back, and the stool is still turning. */
export default wayside({
  dusk: 0xb04888,
  ground: ash,
  view: { at: "1.5 1.2 -5", aim: "0 1.22 0" },
  lamps: [lamp("0.3 1.85 -0.1", 0xf0f4ff, 1.3, { haze: 0.03 }), lamp("-0.5 2.2 -1.3", 0xffb0c0, 2)],
  props: [
    cabinet.shape(carve(box([0, 1.05, 0], [1.9, 2.1, 1.1], 0.06), box([0.35, 1.03, -0.2], [1, 1.9, 1.2]))),
    pane(0xff6888, 2.3, 1.3).box("0 2.27 -0.3", "1.8 0.32 0.4", 0.05),
    neon(0xfff0d0, 7).ball(
      times(10, (i) => [-0.81 + i * 0.18, 2.27, -0.52]),
      0.03,
    ),
    times(6, (i) =>
      cloth(0xd02030).curve(
        [
          [0.42 + i * 0.08, 1.95, -0.5],
          [0.5 + i * 0.065, 1.4, -0.52],
          [0.76 + i * 0.02, 1.05, -0.54],
          [0.66 + i * 0.04, 0.55, -0.5],
        ],
        0.045,
      ),
    ),
    steel.lathe("0.2 0.08, 0.035 0.14, 0.035 0.6", "0.25 0 -0.15"),
    cloth(0xd02030).ball("0.25 0.63 -0.15", "0.22 0.06 0.22"),
    place({ at: [0.25, 0.64, -0.15], pitch: 80 }, arc("0 0", 0.31, 170, 340, 0xffffff, 0.008)),
    [-0.72, -0.42].map((x) => [
      neon(0xf0e8d8, 0.7).box([[x, 1.45, -0.55]], "0.23 0.94 0.02"),
      times(4, (i) =>
        place(
          { at: [x, 1.79 - i * 0.225, -0.565] },
          neon(0x809098, 0.5).box("0 0", "0.19 0.19 0.005", 0),
          soot.ball("0 0.02", [0.042 - i * 0.008, 0.052, 0.01]),
          soot.ball("0 -0.065", [0.08 - i * 0.014, 0.032, 0.01]),
        ),
      ),
    ]),
    steel.box("-0.57 0.72 -0.56", "0.26 0.2 0.06", 0.02),
    bone.box("-0.57 0.58 -0.61", "0.08 0.32 0.01"),
  ],
});
