import { brass, metal, neon } from "../../../recipe";
import { omen } from "../omen";

const blood = neon(0xffb0a8, 0.9);

/** An hourglass runs with blood as thin as water. */
export default omen({
  stage: "bench",
  props: [
    brass.lathe("0.62 0, 0.62 0.1, 0.52 0.15"),
    brass.lathe("0.52 1.65, 0.62 1.7, 0.62 1.8"),
    brass.rod("-0.56 0, -0.56 1.8", 0.035),
    brass.rod("0.56 0, 0.56 1.8", 0.035),
    [-1, 1].map((side) =>
      metal(0xffffff).curve(
        [0.36, 0.48, 0.36, -0.02, 0.36, 0.48, 0.36].map((out, i) => [side * out, 0.15 + i * 0.25, 0] as const),
        0.02,
      ),
    ),
    blood.lathe("0.02 0.92, 0.2 1.1, 0.27 1.18"),
    blood.ball("0 0.78, 0 0.6", "0.04 0.065 0.04"),
    blood.lathe("0.34 0.15, 0.41 0.32, 0.4 0.42"),
  ],
  pose: { yaw: 8 },
});
