import { glint } from "../../../recipe";
import { posy } from "../props/decor";
import { silver } from "../props/materials";
import { reception } from "../props/stage";

/** The bouquet, at rest in a jug. */
export default reception({
  props: [
    silver.lathe("0.3 0, 0.42 0.3, 0.22 0.7, 0.3 0.85"),
    silver.ring("0.42 0.48", 0.2, 0.04),
    posy("-0.4 1.1", 0.42),
    posy("0.4 1.12", 0.42),
    posy("0 1.25 -0.2", 0.52),
  ],
  extras: glint("0.7 1.5 -0.3", 0.2),
  glow: 0.35,
});
