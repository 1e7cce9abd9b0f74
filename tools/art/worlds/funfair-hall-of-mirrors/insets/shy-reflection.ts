import { lamp, place } from "../../../recipe";
import { MAGENTA } from "../palette";
import { double } from "../props/double";
import { arch, glass, mirrorOf, shadow } from "../props/glass";
import { inFunfair } from "../props/stage";

/** It has left its glass empty, and peers round the frame. */
export default inFunfair("hall", {
  props: [mirrorOf(arch(1.05, 1.8), glass(undefined, 0.8), 0.25)],
  extras: [
    place({ at: [-0.02, -1.45, 0.3], roll: -18, size: 1.72 }, double(false)),
    shadow.ball("0.52 0.8 -0.09, 0.52 0.72 -0.09, 0.52 0.64 -0.09", "0.1 0.035 0.04"),
  ],
  lamps: [lamp("0.9 1.2 1.2", MAGENTA, 4, { haze: 0.05 })],
});
