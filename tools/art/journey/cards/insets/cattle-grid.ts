import { sheep } from "../../../props/livestock";
import { ACCENT, enamel, iron, neon, place, recipe, times } from "../../../recipe";

/** Steel bars over a lit pit, between two gateposts. */
export default recipe({
  stage: "field",
  accent: ACCENT.shepherd,
  props: [
    neon(0x70ff70, 1.1).box("0 0", "1.7 0.02 1.7"),
    times(7, (i) => iron.rod(`-0.9 0.05 ${i * 0.27 - 0.81}, 0.9 0.05 ${i * 0.27 - 0.81}`, 0.055)),
    [-1, 1].map((side) =>
      place(
        { at: [side * 0.98, 0, 0] },
        enamel(0xf0f0e0).box("0 0.42 -0.8, 0 0.42 0.8", "0.12 0.84 0.12"),
        enamel(0xf0f0e0).box("0 0.7, 0 0.38", "0.05 0.1 1.7"),
      ),
    ),
  ],
  extras: place({ at: [0.1, 0, 1.2], yaw: 150, size: 0.7 }, sheep()),
  pose: { yaw: 16 },
  view: { tilt: 32, zoom: 0.98 },
});
