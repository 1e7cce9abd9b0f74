import { walker } from "../../../props/walker";
import { enamel, lamp, neon, place, soot, steel, times, waves } from "../../../recipe";
import { tarmac } from "../../../recipe/stages";
import { pane } from "../props";
import { wayside } from "../wayside";

const red = enamel(0xd82420);

const side = [
  red.box("-0.45 1.1 -0.45", "0.13 2.2 0.13"),
  red.box("0 0.2 -0.45", "0.9 0.4 0.06"),
  red.box(
    times(5, (i) => [0, 0.68 + i * 0.28, -0.45]),
    "0.9 0.028 0.04",
  ),
  red.box("-0.24 1.2 -0.45, 0.24 1.2 -0.45", "0.028 1.7 0.04"),
  neon(0xfff0d0, 1.4).box("0 2.16 -0.5", "0.66 0.1 0.03"),
];

/** It is ringing, and far behind it somebody has stopped walking. */
export default wayside({
  dusk: 0x80a0a0,
  ground: tarmac,
  view: { at: "0 1.1 -5.6", aim: "0 1.3 0" },
  lamps: [lamp("0.7 1.9 -0.1", 0xffe0a0, 1.3, { haze: 0.04 }), lamp("-0.6 1.8 -1.8", 0xffe0a0, 1.2)],
  props: [
    place(
      { at: [0.7, 0, 0], yaw: -22 },
      times(4, (i) => place({ yaw: i * 90 }, side)),
      red.box("0 2.17", "1.02 0.26 1", 0.02),
      red.ball("0 2.3", "0.54 0.22 0.54"),
      pane(0xffd890, 1.5, 0.7).box("0 1.2 0.4", "0.8 1.7 0.02"),
      soot.box("0.05 1.35 0.3", "0.26 0.4 0.16", 0.03),
      steel.ring("0.05 1.35 0.21", 0.07, 0.015),
      [
        soot.curve("-0.13 1.52 0.2, -0.22 1.4 0.2, -0.13 1.24 0.2", 0.03),
        soot.ball("-0.12 1.52 0.2, -0.12 1.24 0.2", 0.05),
        soot.curve("-0.12 1.2 0.2, -0.1 0.85 0.2, 0.08 1.15 0.25", 0.01),
      ],
    ),
    [0, 180].map((toward) => waves([toward ? 0.35 : 1.05, 1.5, -0.3], 0.75, toward, 0xffe0a0, 24)),
    place({ at: [-4, 0, 11], size: 1.7, yaw: 180 }, walker()),
  ],
});
