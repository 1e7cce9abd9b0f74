import { glint, neon, place, times } from "../../../recipe";
import { CREAM, LEAF } from "../palette";
import { gold, silver, tails } from "../props/materials";
import { reception } from "../props/stage";

/** A bellows camera, as its flash goes off. */
export default reception({
  props: tails.rod("0 0.55 0.05, 0 2.05 0.05", 0.001),
  extras: [
    [-0.55, 0.05, 0.55].map((x) => gold.rod(`${x} 0 ${-Math.abs(x) + 0.3}, 0 1`, 0.035)),
    place(
      { yaw: 38 },
      times(5, (i) => tails.box([[0, 1.35, 0.2 - i * 0.13]], [0.8 - i * 0.07, 0.72 - i * 0.07, 0.08], 0.02)),
      gold.disc("0 1.35 -0.45", 0.21, 0.2, 0.14),
      neon(LEAF, 0.8).disc("0 1.35 -0.48", 0.14, 0.05),
    ),
    silver.rod("0.35 1.4, 0.7 1.75", 0.025),
    silver.disc("0.72 1.8", 0.24, 0.04),
    neon(CREAM, 9).ball("0.72 1.8 -0.08", 0.1),
    glint("0.72 1.8 -0.2", 0.55),
  ],
  glow: 0.7,
});
