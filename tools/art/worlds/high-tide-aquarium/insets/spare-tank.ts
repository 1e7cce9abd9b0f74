import { neon, place, polar, steel, times } from "../../../recipe";
import { CORAL } from "../palette";
import { cylinder, navy } from "../props/life";
import { bubbles, sunk } from "../props/water";

/** A cylinder leans in the sand, with its gauge full. */
export default sunk({
  props: [
    place({ roll: 18 }, cylinder()),
    navy.curve("-0.4 1.68, 0.3 1.9, 0.9 1.5, 0.75 0.9 -0.2", 0.035),
    steel.ring("0.75 0.7 -0.3", 0.28, 0.045),
    neon(0xd8f8ff, 0.8).disc("0.75 0.7 -0.28", 0.27, 0.04),
    neon(CORAL, 1).rod("0.72 0.67 -0.33, 0.92 0.84 -0.33", 0.03, 0.01),
    times(7, (i) => navy.ball([polar("0.75 0.7 -0.31", 0.21, i * 36 - 18)], 0.017)),
  ],
  extras: bubbles("-0.9 1", 1, 0.1),
});
