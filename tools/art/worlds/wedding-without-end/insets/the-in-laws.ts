import { place } from "../../../recipe";
import { gentleman, lady } from "../props/guests";
import { leaf, tails } from "../props/materials";
import { reception } from "../props/stage";

/** Two of them, arms folded, shoulder to shoulder. */
export default reception({
  props: tails.ball("0 1 0.05, 0 1.98 0.05", 0.001),
  extras: [
    place(
      { at: [-0.36, 0, 0], roll: -2 },
      gentleman(["-0.22 1.38, -0.3 1.14 -0.1, 0.14 1.2 -0.24", "0.22 1.38, 0.3 1.1 -0.1, -0.14 1.12 -0.24"]),
    ),
    place({ at: [0.32, 0.02, 0] }, lady(leaf, 0.28)),
  ],
  glow: 0.8,
});
