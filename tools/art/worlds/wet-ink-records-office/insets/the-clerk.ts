import { cloth, neon, place } from "../../../recipe";
import { DAYLIGHT } from "../palette";
import { rubberStamp } from "../props/office";
import { ink, japanned, paper, pile } from "../props/paper";
import { onDesk } from "../props/stage";

/** It has a starched collar, oversleeves, and a stamp for a head. */
export default onDesk({
  props: [
    cloth(0x4c3a28).blob([
      ["0 0.1, 0 0.55", 0.42],
      ["-0.42 0.7, 0.42 0.7", 0.2],
    ]),
    paper.slab("-0.2 0.9, 0.2 0.9, 0 0.25", 0.04, 0.01, -0.42),
    ink.slab("0 0.85, 0.06 0.5, 0 0.38, -0.06 0.5", 0.03, 0.01, -0.47),
    paper.lathe("0.19 0.82, 0.17 1.02"),
    [-1, 1].map((side) => [
      paper.rod(`${side * 0.55} 0.68, ${side * 0.78} 0.25 -0.15`, 0.16, 0.13),
      ink.rod(`${side * 0.78} 0.18 -0.2, ${side * 0.25} 0.12 -0.65`, 0.14, 0.11),
    ]),
    place(
      { at: [0, 1.04, -0.05], size: 0.62, roll: -7 },
      rubberStamp(),
      japanned.ring("-0.27 0.25 -0.44, 0.27 0.25 -0.44", 0.21, 0.035),
      neon(DAYLIGHT, 1.6).disc("-0.27 0.25 -0.43, 0.27 0.25 -0.43", 0.2, 0.02),
    ),
  ],
  extras: [pile("-1.45 0", 12, 0.8), pile("1.4 0", 9, 0.8)],
  view: { zoom: 1.08 },
});
