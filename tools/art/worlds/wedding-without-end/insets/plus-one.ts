import { place } from "../../../recipe";
import { chair } from "../props/decor";
import { lady } from "../props/guests";
import { blush, cream, rose } from "../props/materials";
import { reception } from "../props/stage";

/** A stranger under a balloon, beside the one spare chair. */
export default reception({
  props: [
    lady(blush, 0, ["-0.17 1.34, -0.26 1.1, -0.24 0.88", "0.17 1.34, 0.36 1.15, 0.5 1.25"]),
    place({ at: [-0.85, 0, 0] }, chair()),
    cream.rod("0.5 1.25, 0.66 1.5", 0.008),
    rose.ball("0.72 1.68", "0.2 0.24 0.2"),
  ],
  glow: 0.7,
});
