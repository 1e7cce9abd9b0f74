import { helix } from "../../../props/rigging";
import { ACCENT, brass, lamp, neon, place, recipe, soot, steel, times } from "../../../recipe";

/** A lock cut open: three pins are set, and the last one rises. */
export default recipe({
  stage: "air",
  accent: ACCENT.locksmith,
  props: [
    soot.box("0 0.62 0.2", "2 1.5 0.2", 0.08),
    brass.box("0 0.08", "2 0.34 0.3", 0.04),
    brass.box("0 1.34", "2 0.12 0.3", 0.03),
    times(4, (i) =>
      place(
        { at: [i * 0.46 - 0.69, i === 3 ? 0.27 : 0.42, -0.02] },
        (i === 3 ? neon(0xffd070, 2.2) : brass).lathe("0.02 0, 0.13 0.12, 0.13 0.42"),
        place({ at: [0, 0.44, 0] }, steel.rod(helix(0.11, i === 3 ? 0.58 : 0.42, 4), 0.02)),
      ),
    ),
    steel.rod("-1.25 0.2 -0.2, 0.55 0.16 -0.2, 0.69 0.29 -0.15", 0.035),
  ],
  pose: { yaw: 22 },
  lamps: [lamp("0.7 0.5 -0.4", ACCENT.locksmith, 0.15)],
  key: 1.3,
});
