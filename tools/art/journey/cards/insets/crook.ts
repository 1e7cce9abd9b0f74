import { sheep } from "../../../props/livestock";
import { ACCENT, cloth, neon, place, recipe, wood } from "../../../recipe";

/** A shepherd's crook stands hooked round the moon. */
export default recipe({
  stage: "field",
  accent: ACCENT.shepherd,
  props: [
    wood.curve(
      "-0.55 0, 0 1.1, 0.05 1.3, -0.22 1.62, -0.05 2.08, 0.45 2.2, 0.78 1.85, 0.62 1.45, 0.5 1.3, 0.62 1.16",
      0.075,
      0.06,
    ),
    cloth(0xe04028).curve("-0.08 0.95 -0.08, -0.4 1.05, -0.65 0.9, -1 1", 0.06, 0.015),
  ],
  extras: [neon(0xe8ffd0, 1.1).ball("0.33 1.76 0.6", 0.27), place({ at: [1.3, 0, 2], size: 0.7 }, sheep())],
  view: { tilt: 0, zoom: 1.04 },
});
