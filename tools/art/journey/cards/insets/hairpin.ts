import { keyhole } from "../../../props/locks";
import { ACCENT, brass, glint, iron, metal, neon, place, recipe } from "../../../recipe";

/** A bent hairpin finds its way into a keyhole. */
export default recipe({
  stage: "air",
  accent: ACCENT.locksmith,
  props: [
    iron.disc("0.6 0 0.3", 0.56, 0.08),
    brass.ring("0.6 0 0.25", 0.55, 0.04),
    place({ at: [0.6, 0, 0.25], size: 0.72 }, keyhole(neon(ACCENT.locksmith, 3))),
    place(
      { at: [0.6, 0.12, 0.1], roll: -12 },
      metal(0xf0f4ff, 0x808080).curve(
        "0 0, -1.3 0.02, -1.58 -0.02, -1.66 0.17, -1.54 0.32, -1.2 0.22, -1.05 0.16, -0.92 0.36, -0.78 0.14, -0.64 0.36, -0.5 0.14, -0.26 0.36",
        0.042,
      ),
    ),
  ],
  pose: { yaw: 14 },
  extras: glint("-0.9 0.72 0", 0.18),
  key: 1.5,
  view: { zoom: 0.97 },
});
