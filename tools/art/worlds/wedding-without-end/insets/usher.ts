import { slack } from "../../../props/forms";
import { gentleman } from "../props/guests";
import { rose, tails } from "../props/materials";
import { reception } from "../props/stage";

/** A man in a top hat bars the way with a rope. */
export default reception({
  props: tails.rod("0 1.05 0.05, 0 1.95 0.05", 0.001),
  extras: [
    gentleman(["-0.22 1.38, -0.48 1.3, -0.72 1.38", "0.22 1.38, 0.48 1.3, 0.72 1.38"]),
    rose.curve(slack([-0.72, 1.36, -0.1], [0.72, 1.36, -0.3], 0.26, 7), 0.03),
  ],
  glow: 0.9,
});
