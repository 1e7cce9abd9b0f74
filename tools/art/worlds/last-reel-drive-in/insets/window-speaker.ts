import { place, waves } from "../../../recipe";
import { TAIL_LIGHT } from "../palette";
import { black, gunmetal, speaker } from "../props/film";
import { still } from "../props/still";

/** A speaker on its post, saying what you just said. */
export default still({
  stage: "road",
  props: [place({ at: [0, 1.1, 0], size: 1.25, roll: -6 }, speaker()), gunmetal.rod("0 0 0.3, 0 1.2 0.3", 0.07)],
  extras: [
    black.curve("0.1 0.5, 0.3 0.1, 0.8 0.3, 1.2 0", 0.03),
    waves("0.35 1.2", 1, 0, TAIL_LIGHT),
    waves("-0.35 1.2", 1, 180, TAIL_LIGHT),
  ],
  pose: { yaw: 18 },
});
