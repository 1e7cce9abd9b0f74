import { leather, place, rock, rust, sparks, steel, wood } from "../../../recipe";
import { omen } from "../omen";

/** A notched axe bounces off a stone. */
export default omen({
  stage: "plain",
  props: [
    rock.blob([["-0.6 0.1, -0.1 0.08", 0.36, 0.3]], 0.12),
    place(
      { at: [-0.45, 1.25, 0], roll: 12, size: 1.15 },
      steel.slab(
        "-0.16 0.3, 0.16 0.3, 0.18 -0.1, 0.44 -0.5, 0.28 -0.58, 0.18 -0.38, 0.08 -0.62, -0.08 -0.6, -0.15 -0.44, -0.27 -0.57, -0.44 -0.48, -0.18 -0.1",
        0.12,
        0.03,
      ),
      rust.box("0 0.14", "0.4 0.36 0.22", 0.04),
      wood.rod("-0.3 0.14, 1.5 0.1", 0.08),
      leather.rod("1.05 0.11, 1.5 0.1", 0.1),
    ),
  ],
  extras: [sparks("-0.6 0.42 -0.2", 0.6, 0xffb060, 130, 190, 7), sparks("0 0.4 -0.2", 0.7, 0xffb060, -10, 35, 8)],
  pose: { yaw: 14 },
});
