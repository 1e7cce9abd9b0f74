import { place, streaks, times } from "../../../recipe";
import { CREAM } from "../palette";
import { bow, confetti, posy } from "../props/decor";
import { cream, leaf } from "../props/materials";
import { reception } from "../props/stage";

/** A bouquet in flight, trailing its ribbons. */
export default reception({
  props: place(
    { at: [0, 1.3, 0], roll: -50 },
    posy("0 0.3", 0.62),
    times(5, (i) => leaf.rod(`0 0 0.1, ${(i - 2) * 0.06} -0.95 0.1`, 0.03)),
    bow(cream, "0 -0.48", 0.3),
  ),
  extras: [streaks("-0.7 1", 0.9, 1, CREAM, 8), confetti("-0.6 1.2", [1, 0.6, 0.3], 22, 0.07)],
  glow: 0.35,
});
