import { oddments } from "../../../props/junk";
import { ACCENT, ball, neon, place, recipe, roughen, rust, steel, wood } from "../../../recipe";

/** A hill of what nobody wanted, with a television on top. */
export default recipe({
  stage: "plain",
  accent: ACCENT.scavenger,
  props: [
    rust.shape(roughen(ball([0, 0.2, 0], [1.1, 0.65, 0.7]), 0.3, [4, 4, 4])),
    place(
      { at: [0.05, 1.15, 0], roll: -14, yaw: 18 },
      wood.box("0 0", "0.8 0.6 0.5", 0.05),
      neon(0xe0c0ff, 1.2).box("-0.06 0 -0.24", "0.52 0.44 0.05", 0.02),
      steel.rod("-0.3 0.65, 0 0.3, 0.25 0.7", 0.015),
    ),
  ],
  extras: [
    oddments(
      "-0.75 0.6 -0.4, 0.1 0.3 -0.75, 0.9 0.55 -0.3, 0.75 0.25 -0.65, -0.25 0.4 -0.65, -0.7 0.9, -0.9 0.15 -0.7, 1.3 0.2 -0.3, 0.45 0.7 -0.5, -1.2 0.3 -0.3, -1.4 0.3",
      0.62,
    ),
    steel.rod("0.6 0.5, 1.1 1.2, 1.3 1.1", 0.04),
  ],
  pose: { yaw: 12 },
  key: 1.3,
  view: { zoom: 1.2 },
});
