import { place, times } from "../../../recipe";
import { confetti } from "../props/decor";
import { gentleman, lady } from "../props/guests";
import { leaf, rose } from "../props/materials";
import { reception } from "../props/stage";

const REACH = ["-0.17 1.35, 0.1 1.12 -0.22, 0.5 1.2 -0.2", "0.17 1.35, 0.4 1.24, 0.62 1.32"];

/** A chain of guests, each holding the one in front. */
export default reception({
  props: times(4, (i) =>
    place(
      { at: [i * 0.66, 0, 0], roll: -9, yaw: -25 },
      i % 2 ? lady(i === 1 ? rose : leaf, 0.24, REACH) : gentleman(REACH),
    ),
  ),
  extras: confetti("1 1.4", [2, 0.8, 0.5], 40, 0.06),
  view: { zoom: 1.35 },
  glow: 0.9,
});
