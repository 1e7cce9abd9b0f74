import { arc, glint, neon, steel } from "../../../recipe";
import { IVORY } from "../palette";
import { ebony, exhibit, gilt, laser } from "../props/gallery";

/** A compass cutter scores a circle in a pane, before a jewel. */
export default exhibit({
  props: [
    gilt.rod("-0.9 0, -0.9 1.7, 0.9 1.7, 0.9 0", 0.03),
    arc("0 0.85", 0.62, 380, 50, IVORY, 0.022),
    ebony.disc("0 0.85 -0.05", 0.2, 0.08),
    gilt.ball("0 0.85 -0.16", 0.1),
    steel.rod("-0.1 0.73 -0.16, 0.48 1.42 -0.16", 0.04),
    gilt.rod("0.4 1.32, 0.45 1.38 -0.5", 0.04, 0.08),
    ["-0.8 1.2, -0.45 1.6", "-0.8 1.4, -0.62 1.6", "0.5 0.1, 0.82 0.45"].map((path) =>
      neon(IVORY, 0.7).rod(path, 0.01),
    ),
  ],
  pose: { yaw: 18 },
  extras: [
    glint("0.4 1.32 -0.2", 0.4),
    laser.slab("-0.1 0.52, 0.1 0.52, 0.15 0.46, 0 0.3, -0.15 0.46", 0.05, 0.005, 0.2),
  ],
});
