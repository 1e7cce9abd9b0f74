import { cloth, glint, soot, steel } from "../../../recipe";
import { keepsake } from "../keepsake";
import { laces, stitched } from "../props";

export default keepsake({
  accent: 0xffa030,
  props: [
    stitched(cloth(0x5c3420), 0xe0b060, (x, y) => y - 0.75 + (x + 0.5) ** 2 * 0.9).slab(
      "-0.7 0.35, -0.66 1.5, -0.1 1.55, -0.05 0.9, 0.5 0.5, 0.5 0.35",
      0.3,
      0.16,
    ),
    soot.box("-0.38 1.64", "0.9 0.16 0.66", 0.07),
    steel.ball("0.66 0.4", "0.46 0.36 0.38"),
    soot.box("0.12 0.18", "2.05 0.16 0.78", 0.06),
    soot.box("-0.72 0.06, -0.48 0.06, 0.25 0.06, 0.5 0.06, 0.75 0.06, 0.98 0.06", "0.19 0.13 0.74"),
    laces("0.28 0.83", "0.05 1.42"),
  ],
  pose: { yaw: 22 },
  extras: glint("0.7 0.62 -0.36", 0.28),
});
