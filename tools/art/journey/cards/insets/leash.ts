import { prowler } from "../../../props/livestock";
import { ACCENT, enamel, neon, place, recipe } from "../../../recipe";

/** A beast walks to heel on a line of light. */
export default recipe({
  stage: "field",
  accent: ACCENT.shepherd,
  props: [
    prowler(0xe8ff70),
    place({ at: [0.42, 0.77, 0], yaw: 75 }, enamel(0xe04028).ring("0 0", 0.22, 0.05)),
    neon(0xd8ffa0, 1.8).curve("0.42 0.95 -0.1, 0.1 1.2 -0.1, -0.4 1.25 -0.1, -0.72 1.5 -0.1", 0.022),
    neon(0xd8ffa0, 1.8).ring("-0.82 1.6 -0.1", 0.13, 0.022),
  ],
  key: 0,
  view: { tilt: 0 },
});
