import { glint, times } from "../../../recipe";
import { coupe } from "../props/decor";
import { reception } from "../props/stage";

/** A pyramid of brimming glasses. */
export default reception({
  props: times(4, (row) => times(4 - row, (i) => coupe([(i - (3 - row) / 2) * 0.52, row * 0.48, 0]))),
  extras: glint("0.2 1.9 -0.3", 0.22),
  glow: 0.28,
});
