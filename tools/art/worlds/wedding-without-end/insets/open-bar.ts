import { metal, place } from "../../../recipe";
import { coupe } from "../props/decor";
import { gold, silver } from "../props/materials";
import { reception } from "../props/stage";

/** Green bottles in a silver bucket. */
export default reception({
  props: [
    silver.lathe("0.48 0, 0.66 0.8, 0.72 0.84"),
    silver.ring("-0.72 0.55, 0.72 0.55", 0.13, 0.025),
    [-24, 0, 22].map((roll) =>
      place(
        { at: [-roll * 0.008, 0.3, 0], roll },
        metal(0x48a830, 0x184010).lathe("0.19 0, 0.19 0.8, 0.08 1.1"),
        gold.lathe("0.1 1.04, 0.065 1.36, 0.085 1.42, 0.05 1.48"),
      ),
    ),
    place({ at: [1.1, 0, -0.3], size: 1.2 }, coupe("0 0")),
  ],
});
