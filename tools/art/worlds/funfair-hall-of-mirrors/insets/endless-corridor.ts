import { neon, place, times } from "../../../recipe";
import { MAGENTA } from "../palette";
import { double } from "../props/double";
import { arch, frame } from "../props/glass";
import { inFunfair } from "../props/stage";

/** Arch within arch, and somebody a long way down. */
export default inFunfair("hall", {
  props: frame(arch(1.9, 1.8), 0.06, 0.26),
  extras: [
    times(9, (i) =>
      place(
        { at: [Math.sin(i * 0.5) * 0.12, 0, 0.9 + i * 1.1], size: 0.92 ** (i + 1), roll: (i + 1) * -2 },
        frame(arch(1.9, 1.8, 8), 0.045, 0.3),
      ),
    ),
    place({ at: [0.05, 0, 3], size: 0.55 }, double(true)),
    neon(MAGENTA, 2).slab(arch(0.9, 0.85), 0.02, 0, 10),
  ],
  view: { tilt: -4, zoom: 1.1 },
});
