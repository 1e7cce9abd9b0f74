import { boot } from "../../../props/junk";
import { ACCENT, cloth, glint, neon, place, recipe, wood } from "../../../recipe";

/** A boot is about to meet a taut wire. */
export default recipe({
  stage: "plain",
  accent: ACCENT.runner,
  props: [
    place({ at: [-0.3, 0.3, 0.35], roll: -18 }, boot(), cloth(0x3a4458).rod("-0.2 1.1, -0.22 1.2", 0.27)),
    wood.rod("-1 0 -0.7, -1.08 0.65 -0.7", 0.04, 0.065),
    wood.rod("1 0 0.2, 1.08 0.7 0.2", 0.04, 0.065),
    neon(0xa8dcff, 4).rod("-1.05 0.42 -0.7, 1.05 0.48 0.2", 0.016),
  ],
  extras: [
    place({ at: [-0.3, 0.3, 0.35], roll: -18 }, cloth(0x3a4458).blob([["-0.2 1.2, -0.3 2.4", 0.29, 0.34]], 0.08)),
    glint("0.4 0.46 -0.15", 0.3, 0xc8e8ff),
  ],
  view: { tilt: 6, zoom: 0.98 },
});
