import { brass, glint, leather, steel } from "../../../recipe";
import { keepsake } from "../keepsake";
import { stitched } from "../props";

export default keepsake({
  accent: 0x981838,
  props: [
    steel.box("0 0.72", "1.3 1.44 0.44", 0.2),
    stitched(leather, 0xf0d8a0, (_, y) => Math.abs(y - 0.62) - 0.24).box("0 0.62", "1.34 0.66 0.48", 0.1),
    brass.disc("0 0.62 -0.24", 0.16, 0.04),
    steel.lathe("0.13 1.4, 0.13 1.56"),
    brass.lathe("0.2 1.55, 0.2 1.76, 0.14 1.8"),
    steel.curve("0.18 1.7, 0.5 1.72, 0.46 1.38", 0.03),
  ],
  pose: { yaw: 22, roll: -6 },
  extras: glint("-0.45 1.3 -0.25", 0.25),
});
