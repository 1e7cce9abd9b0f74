import { ACCENT, bone, box, brass, cloth, leather, metal, neon, recipe, roughen } from "../../../recipe";

const canvas = cloth(0x3c9860);

/** A canvas satchel with a white cross, and a bottle from it. */
export default recipe({
  stage: "bench",
  accent: ACCENT.ash,
  props: [
    canvas.shape(roughen(box([0, 0.48, 0], [1.3, 0.96, 0.55], 0.22), 0.05, [4, 4, 4])),
    canvas.box("0 0.68 -0.22", "1.28 0.6 0.16", 0.07),
    neon(0xffffff, 0.9).box("0 0.68 -0.3", "0.42 0.14 0.02"),
    neon(0xffffff, 0.9).box("0 0.68 -0.3", "0.14 0.42 0.02"),
    leather.box("-0.44 0.45 -0.29, 0.44 0.45 -0.29", "0.12 0.5 0.05"),
    brass.ring("-0.44 0.36 -0.33, 0.44 0.36 -0.33", 0.07, 0.018),
    leather.curve("-0.62 0.7, -0.7 1.3, -0.1 1.75, 0.6 1.4, 0.62 0.7", 0.04),
    metal(0xc87828).lathe("0.17 0, 0.17 0.42, 0.08 0.52", "0.95 0 -0.3"),
    bone.lathe("0.1 0.5, 0.1 0.62", "0.95 0 -0.3"),
    bone.lathe("0.175 0.12, 0.175 0.32", "0.95 0 -0.3"),
  ],
  pose: { yaw: 16 },
  view: { tilt: 8, zoom: 1.04 },
});
