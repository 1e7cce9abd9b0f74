import { oddments } from "../../../props/junk";
import { ACCENT, bone, cloth, enamel, iron, recipe, soot } from "../../../recipe";

/** Two legs stick out of a skip. */
export default recipe({
  stage: "wall",
  accent: ACCENT.scavenger,
  props: [
    enamel(0x50a890).slab("-0.85 0.14, 0.85 0.14, 1 0.95, -1 0.95", 0.8, 0.03),
    iron.box("0 0.95", "2.15 0.1 0.95"),
    enamel(0x306858).box("-0.5 0.55 -0.43, 0 0.55 -0.43, 0.5 0.55 -0.43", "0.08 0.7 0.06"),
    soot.disc("-0.65 0.1 -0.35, 0.65 0.1 -0.35", 0.11, 0.1),
    cloth(0x70a0d8).blob(
      [
        ["0.05 0.9, -0.2 1.4, -0.5 1.72", 0.15, 0.085],
        ["0.15 0.9, 0.42 1.38, 0.34 1.82", 0.15, 0.085],
      ],
      0.03,
    ),
    bone.rod("-0.52 1.76, -0.72 1.64", 0.09, 0.07),
    bone.rod("0.35 1.87, 0.12 1.92", 0.09, 0.07),
  ],
  pose: { yaw: 16 },
  extras: [oddments("-0.95 1.3, 0.85 1.3, 1.3 1.6", 0.42)],
  view: { tilt: 3, zoom: 1.06 },
});
