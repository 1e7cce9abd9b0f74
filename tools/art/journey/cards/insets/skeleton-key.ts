import { doorKey } from "../../../props/locks";
import { ACCENT, bone, glint, neon, place, recipe, soot } from "../../../recipe";

/** A key of bone, with a skull for its bow. */
export default recipe({
  stage: "air",
  accent: ACCENT.locksmith,
  props: [
    place({ at: [0.05, 0, 0], size: 1.1 }, doorKey(bone)),
    place(
      { roll: 90 },
      bone.ball("0 0.08", "0.38 0.36 0.26"),
      bone.box("0 -0.24 -0.04", "0.4 0.26 0.3", 0.06),
      soot.ball("-0.15 0.03 -0.2, 0.15 0.03 -0.2", "0.11 0.12 0.08"),
      neon(ACCENT.locksmith, 6).ball("-0.15 0.03 -0.28, 0.15 0.03 -0.28", 0.03),
      soot.slab("0 -0.07, 0.05 -0.17, -0.05 -0.17", 0.04, 0.005, -0.22),
      soot.box("-0.1 -0.31 -0.19, 0 -0.31 -0.19, 0.1 -0.31 -0.19", "0.022 0.12 0.02"),
    ),
  ],
  pose: { roll: -42, yaw: 12 },
  extras: glint("1.4 0.08 -0.1", 0.22),
  view: { zoom: 1.12 },
});
