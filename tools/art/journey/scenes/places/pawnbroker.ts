import { doorLeaf } from "../../../props/doorway";
import { box, brass, enamel, iron, lamp, paint, place, soot, spots, times, wood } from "../../../recipe";
import { bricks, tarmac } from "../../../recipe/stages";
import { oddments, pane } from "../props";
import { LAMPLIGHT, wayside } from "../wayside";

/** The grille is up, under three brass balls. */
export default wayside({
  dusk: 0x7850a8,
  ground: tarmac,
  view: { at: "-2.2 1.4 -6.6", aim: "-0.1 1.6 0" },
  lamps: [
    lamp("-0.3 2.15 -0.45", LAMPLIGHT, 4, { haze: 0.008 }),
    lamp("-2.3 3 -1.5", LAMPLIGHT, 2.2),
    lamp("0 0.9 -1.3", LAMPLIGHT, 1.2),
  ],
  props: [
    paint(bricks, box([0.3, 1.9, 1.3], [4.1, 3.8, 1.6])),
    enamel(0x20584c).box("-1.65 1.3 0.2, 1.05 1.3 0.2, 2.25 1.3 0.2", "0.22 2.6 0.7"),
    enamel(0x20584c).box("0.3 2.75 0.15", "4.2 0.45 0.8"),
    enamel(0x20584c).box("-0.3 0.33 0.2", "2.6 0.66 0.66"),
    brass.box("0.3 2.6 -0.26, 0.3 2.9 -0.26", "3.9 0.025 0.02"),
    pane(0xe08838, 1.4, 0.55).box("-0.3 1.5 0.48", "2.6 1.9 0.02"),
    [0.68, 1.2, 1.7].map((y, i) => [
      wood.box([[-0.3, y, 0.2]], "2.5 0.035 0.45"),
      oddments([-0.3, y + 0.02, 0.12], 6, 0.4, i * 8),
    ]),
    times(18, (i) =>
      iron.rod(
        [
          [-1.55 + i * 0.14, 2.55 - (i % 2) * 0.28, -0.18],
          [-1.41 + i * 0.14, 2.27 + (i % 2) * 0.28, -0.18],
        ],
        0.012,
      ),
    ),
    iron.rod("-1.55 2.26 -0.18, 0.95 2.26 -0.18", 0.02),
    place({ at: [1.15, 0, 0.3] }, doorLeaf(enamel(0x702028))),
    soot.rod("-1.7 3.1 -0.1, -2.7 3.1 -0.1", 0.025),
    spots("-2.55 2.7 -0.1, -2.05 2.7 -0.1, -2.3 2.35 -0.1").map((at) => [
      brass.ball([at], 0.17),
      soot.rod([at, [at[0], 3.1, -0.1]], 0.01),
    ]),
  ],
});
