import { oddments } from "../../../props/junk";
import { ACCENT, enamel, place, recipe, soot, steel, times } from "../../../recipe";

/** A trolley rolls off by itself with its finds. */
export default recipe({
  stage: "road",
  accent: ACCENT.scavenger,
  props: [
    [-0.35, 0.35].map((z) =>
      place(
        { at: [0, 0, z] },
        steel.rod("-1.05 1.45, -0.75 1.3, -0.55 0.6, -0.7 0.2, 0.75 0.2", 0.035),
        steel.rod("-0.75 1.3, 0.9 1.2, 0.72 0.66, -0.55 0.6", 0.03),
        steel.rod("-0.65 0.95, 0.81 0.93", 0.015),
        times(6, (i) => steel.rod(`${i * 0.235 - 0.52} ${1.28 - i * 0.014}, ${i * 0.18 - 0.37} 0.62`, 0.015)),
        soot.disc("-0.62 0.12, 0.68 0.12", 0.12, 0.07),
      ),
    ),
    enamel(0xe83820).rod("-1.05 1.45 -0.4, -1.05 1.45 0.4", 0.06),
    steel.rod("0.9 1.2 -0.35, 0.9 1.2 0.35, 0.72 0.66 0.35, 0.72 0.66 -0.35", 0.03),
    oddments("-0.2 1.3, 0.4 1.1, 0.6 1, 0 0.95", 0.6),
  ],
  pose: { yaw: 18 },
  view: { tilt: 6, zoom: 1.04 },
});
