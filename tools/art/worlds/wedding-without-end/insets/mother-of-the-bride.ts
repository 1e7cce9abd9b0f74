import { lady } from "../props/guests";
import { rose, tails } from "../props/materials";
import { reception } from "../props/stage";

/** A hat as wide as a table, and a stare beneath it. */
export default reception({
  props: tails.rod("0 1.2 0.05, 0 1.95 0.05", 0.001),
  extras: lady(rose, 0.56),
  glow: 0.8,
});
