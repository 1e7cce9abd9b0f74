import { survivor } from "../../../props/survivor";
import { ACCENT, arc, neon, recipe } from "../../../recipe";

/** The player leans far back, with a brick at the end of the swing. */
export default recipe({
  stage: "plain",
  accent: ACCENT.wrecker,
  props: [
    survivor(
      {
        hip: [0, 0.82, 0],
        neck: [-0.3, 1.3, 0],
        arms: ["-0.62 1.14 -0.24, -0.92 1.28 -0.24", "0.04 1.38 0.2, 0.34 1.52 0.2"],
        legs: ["0.42 0.98 -0.1, 0.68 0.62 -0.1, 0.82 0.72 -0.1", "-0.06 0.44 0.1, -0.22 0.07 0.1, -0.05 0.04 0.1"],
        scarf: "-0.5 1.5 0, -0.68 1.66 0, -0.88 1.68 0",
      },
      0xffb070,
    ),
    neon(0xffb060, 3).box("-0.97 1.38 -0.24", "0.24 0.15 0.12", 0.02),
  ],
  extras: [arc("-0.1 0.95 0.4", 1, 400, 165, 0xffc080, 0.03), arc("-0.1 0.95 0.4", 0.86, 330, 175, ACCENT.wrecker)],
  key: 0,
  view: { tilt: -2, zoom: 0.95 },
});
