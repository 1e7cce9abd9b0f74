import { noise, place, stuff } from "../../../recipe";
import { ink, inked, manila } from "../props/paper";
import { onDesk } from "../props/stage";

/** A blue handprint on a clean file. */
export default onDesk({
  props: [
    place(
      { at: [0, 0.8, 0], pitch: 10, roll: -6 },
      manila.slab("-0.75 -0.75, 0.75 -0.75, 0.75 0.7, -0.1 0.7, -0.2 0.82, -0.75 0.82", 0.02),
      stuff(inked(manila, (x, y) => noise(x * 30, y * 30) > 0.2)).slab(
        "-0.22 -0.5, 0.14 -0.52, 0.26 -0.3, 0.24 -0.04, -0.05 0.04, -0.28 -0.08",
        0.001,
        0.03,
        0.005,
      ),
      [
        "-0.27 0.06, -0.44 0.34",
        "-0.11 0.16, -0.18 0.54",
        "0.06 0.17, 0.08 0.6",
        "0.21 0.1, 0.32 0.48",
        "0.34 -0.3, 0.56 -0.08",
      ].map((finger) => place({ at: [0, 0, 0.03] }, ink.rod(finger, 0.08))),
    ),
  ],
  view: { zoom: 1.05 },
});
