import { ACCENT, cloth, metal, place, recipe, sparks, streaks } from "../../../recipe";

/** An anvil, and the rope that has just parted above it. */
export default recipe({
  stage: "air",
  accent: ACCENT.wrecker,
  props: [
    metal(0x707888).slab(
      "-1.05 0.82, -0.4 0.86, -0.4 0.92, 0.85 0.92, 0.85 0.72, 0.42 0.58, 0.3 0.34, 0.62 0.1, 0.62 0, -0.5 0, -0.5 0.1, -0.2 0.34, -0.3 0.54, -0.7 0.64",
      0.42,
      0.03,
    ),
    cloth(0xd0b078).curve("0.1 0.5 -0.27, 0.1 0.98 -0.3, 0.1 1.02, 0.2 1.2, 0.05 1.35", 0.04),
  ],
  extras: [
    cloth(0xd0b078).rod("0.1 1.55, 0.3 2.4", 0.04),
    sparks("0.08 1.45", 0.25, 0xffc080, 0, 360, 12),
    place({ at: [0, 1, 0.4], roll: -90 }, streaks("0 0", 2.2, 0.9, 0xffb070, 9)),
  ],
  pose: { roll: 12, yaw: 20 },
  view: { tilt: 12 },
});
