import { glint, place, times } from "../../../recipe";
import { bow, posy } from "../props/decor";
import { cream, gold, leaf, rose, silver, tails } from "../props/materials";
import { reception } from "../props/stage";

/** A silver knife parts a slice of cake. */
export default reception({
  props: [
    gold.lathe("0.6 0, 1.05 0.08"),
    place(
      { yaw: 18 },
      times(5, (i) =>
        (i % 2 ? rose : cream).box(`-0.42 ${0.16 + i * 0.15}, 0.46 ${0.16 + i * 0.15}`, "0.7 0.15 0.7", 0.03),
      ),
    ),
    posy("-0.45 0.95 -0.1", 0.26),
    place(
      { at: [0.05, 0.5, -0.4], roll: 68 },
      silver.slab("-0.3 0.08, 0 -0.1, 0.8 -0.14, 0.8 0.1", 0.03),
      tails.rod("0.8 0.02, 1.3 0.02", 0.07),
      bow(leaf, "0.85 0 -0.1", 0.2),
    ),
  ],
  extras: glint("0.22 0.95 -0.5", 0.22),
  glow: 0.4,
});
