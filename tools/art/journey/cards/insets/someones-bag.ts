import { ACCENT, bone, box, brass, cloth, glint, leather, place, recipe, roughen, soot } from "../../../recipe";

const canvas = cloth(0xc07838);

/** A rucksack and a bedroll, left by the road. */
export default recipe({
  stage: "road",
  accent: ACCENT.ash,
  props: [
    canvas.shape(roughen(box([0, 0.6, 0], [1, 1.2, 0.6], 0.26), 0.07, [4, 3, 4])),
    canvas.box("0 0.36 -0.32", "0.66 0.46 0.22", 0.09),
    canvas.box("-0.55 0.4, 0.55 0.4", "0.22 0.5 0.34", 0.09),
    leather.box("0 1 -0.06", "0.98 0.42 0.62", 0.16),
    soot.box("-0.24 0.8 -0.36, 0.24 0.8 -0.36", "0.08 0.55 0.04"),
    brass.ring("-0.24 0.7 -0.39, 0.24 0.7 -0.39", 0.06, 0.018),
    place(
      { at: [0, 1.38, 0], yaw: 90 },
      cloth(0x587890).disc("0 0", 0.21, 1.35),
      soot.ring("0 0 -0.35, 0 0 0.35", 0.21, 0.025),
      soot.ring("0 0 -0.675, 0 0 0.675", 0.1, 0.015),
    ),
    leather.curve("0.4 1 0.25, 0.95 0.8 0.3, 0.9 0.05, 1.2 0.03 -0.3", 0.04),
    place({ at: [-0.5, 0.85, -0.36], roll: -20 }, bone.box("0 -0.15", "0.17 0.28 0.01", 0)),
  ],
  pose: { yaw: 22, roll: 4 },
  extras: glint("0.24 0.7 -0.45", 0.18),
  view: { tilt: 6, zoom: 1.06 },
});
