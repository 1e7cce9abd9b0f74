import { bone, brass, enamel, iron, lamp, neon, place, times } from "../../../recipe";
import { BLOOD, omen } from "../omen";

const arm = times(6, (i) => (i % 2 ? enamel(0xe02020) : bone).box([[i * 0.3 + 0.15, 0, -0.2]], "0.3 0.19 0.07"));

/** A barrier is down, and coins lie at its foot. */
export default omen({
  stage: "road",
  props: [
    enamel(0xf0c040).box("-0.8 0.5", "0.42 1 0.36", 0.04),
    iron.rod("-0.8 1, -0.8 1.2", 0.06),
    neon(BLOOD, 5).ball("-0.8 1.3", 0.14),
    place({ at: [-0.85, 0.78, 0], roll: 7 }, arm, iron.disc("0 0 -0.25", 0.13, 0.06)),
    times(3, (pile) =>
      times(6 - pile * 2, (i) =>
        brass.lathe("0.15 0, 0.15 0.045", [pile * 0.34 - 0.1 + (i % 2) * 0.02, i * 0.055, -0.5]),
      ),
    ),
  ],
  lamps: [lamp("-0.8 1.35 -0.3", BLOOD, 0.5, { haze: 0.03 })],
  pose: { yaw: -12 },
});
