import { glint, neon, times } from "../../../recipe";
import { CREAM, LEAF } from "../palette";
import { gold, tails } from "../props/materials";
import { reception } from "../props/stage";

/** A string of pearls on a stand. */
export default reception({
  props: [
    tails.lathe("0.5 0, 0.45 0.1, 0.75 0.9, 0.7 1.05, 0.25 1.3, 0.22 1.6"),
    neon(CREAM, 0.75).ball(
      times(17, (i) => [
        Math.cos(i * 0.196) * 0.52,
        1.22 - Math.sin(i * 0.196) * 0.6,
        -0.42 - Math.sin(i * 0.196) ** 0.5 * 0.3,
      ]),
      0.062,
    ),
    gold.ring("0 0.42 -0.72", 0.13, 0.025),
    neon(LEAF, 1).ball("0 0.42 -0.72", "0.11 0.12 0.05"),
  ],
  extras: glint("0.1 0.5 -0.85", 0.18),
  glow: 0.8,
});
