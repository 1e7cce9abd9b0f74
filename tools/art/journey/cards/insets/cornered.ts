import { prowler } from "../../../props/livestock";
import { STANDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { ACCENT, place, recipe, wood } from "../../../recipe";

/** Two beasts, and no way between them. */
export default recipe({
  stage: "plain",
  accent: ACCENT.shepherd,
  props: [
    survivor({ ...STANDING, arms: ["0.3 1.3 -0.2, 0.36 1.6 -0.2", "-0.3 1.25 -0.2, -0.5 1.05 -0.2"] }, 0xb0ff90),
    wood.rod("0.42 1.45 -0.2, 0.1 2 -0.2", 0.025, 0.05),
  ],
  extras: [
    place({ at: [-1.25, 0, -0.4], roll: 8, size: 0.95 }, prowler(0xe8ff70)),
    place({ at: [1.35, 0, -0.4], size: 0.95 }, place({ yaw: 180, roll: 8 }, prowler(0xe8ff70))),
  ],
  key: 0,
  view: { tilt: -2 },
});
