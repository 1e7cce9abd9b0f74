import { place } from "../../../recipe";
import { posy } from "../props/decor";
import { cream, gold, tails } from "../props/materials";
import { reception } from "../props/stage";

/** A folded card with a name on it, and a sprig. */
export default reception({
  props: [
    place(
      { at: [0, 0.48, -0.16], pitch: 18 },
      cream.box("0 0", "1.7 1 0.02"),
      tails.curve(
        "-0.6 -0.15 -0.02, -0.5 0.35 -0.02, -0.35 0.2 -0.02, -0.5 -0.2 -0.02, -0.25 0.1 -0.02, -0.2 -0.2 -0.02, 0 0.12 -0.02, 0.05 -0.2 -0.02, 0.25 0.35 -0.02, 0.25 -0.2 -0.02, 0.6 0 -0.02",
        0.02,
      ),
      gold.box("0 -0.38 -0.02, 0 0.42 -0.02", "1.55 0.025 0.01"),
    ),
    place({ at: [0, 0.48, 0.16], pitch: -18 }, cream.box("0 0", "1.7 1 0.02")),
    posy("0.82 0.26 -0.5", 0.34),
  ],
  pose: { yaw: -20 },
  glow: 0.35,
});
