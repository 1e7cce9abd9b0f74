import { ACCENT, bone, enamel, glint, metal, neon, place, recipe, soot, steel } from "../../../recipe";

/** The flash fires, and the print is already coming out. */
export default recipe({
  stage: "bench",
  accent: ACCENT.locksmith,
  props: [
    enamel(0xe8e0c8).box("0 0.8", "1.4 0.9 0.7", 0.1),
    soot.box("0 0.3 -0.12", "1.5 0.36 1", 0.06),
    soot.disc("0 0.82 -0.42", 0.33, 0.2),
    steel.ring("0 0.82 -0.52", 0.25, 0.03),
    metal(0x305080).ball("0 0.82 -0.48", "0.2 0.2 0.1"),
    neon(0xfff4e0, 3).box("0.48 1.06 -0.35", "0.26 0.18 0.04"),
    enamel(0xe03020).disc("-0.5 0.64 -0.36", 0.09, 0.08),
    soot.box("-0.48 1.06 -0.35", "0.2 0.18 0.04"),
    place(
      { at: [0, 0.32, -0.62], pitch: 55 },
      bone.box("0 -0.3", "0.8 0.66 0.015", 0),
      neon(ACCENT.locksmith, 0.7).box("0 -0.24 -0.01", "0.66 0.44 0.01", 0),
    ),
  ],
  pose: { yaw: 22, at: [0, -0.08, 0] },
  extras: glint("0.48 1.06 -0.45", 0.6),
  view: { tilt: 12 },
});
