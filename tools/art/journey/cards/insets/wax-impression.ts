import { doorKey } from "../../../props/locks";
import { ACCENT, enamel, neon, place, recipe, soot, steel } from "../../../recipe";

/** An open tin of red wax keeps the shape of a key. */
export default recipe({
  stage: "bench",
  accent: ACCENT.locksmith,
  props: [
    steel.box("0 0.1", "1.9 0.2 1", 0.06),
    enamel(0xb02418).box("0 0.16", "1.72 0.16 0.84", 0.06),
    place({ at: [-0.52, 0.215, 0.04], pitch: 90 }, doorKey(neon(ACCENT.locksmith, 1.8))),
    place(
      { at: [0, 0.2, 0.5], pitch: 25 },
      steel.box("0 0.45", "1.9 0.9 0.08", 0.04),
      enamel(0x901c14).box("0 0.45 -0.03", "1.72 0.72 0.06", 0.03),
      place({ at: [-0.52, 0.5, -0.03] }, doorKey(soot)),
    ),
  ],
  pose: { yaw: 18 },
  view: { tilt: 36, zoom: 1.08 },
});
