import { type Stance, survivor } from "../../../props/survivor";
import { bone, lamp, place } from "../../../recipe";
import { CORAL, CYAN } from "../palette";
import { orange } from "../props/life";
import { bubbles, sunk } from "../props/water";

const swimmer: Stance = {
  hip: [0, 0.9, 0],
  neck: [0.16, 1.44, 0],
  arms: ["0.4 1.66 -0.15, 0.58 2 -0.15", "-0.15 1.2 0.2, -0.36 1 0.2"],
  legs: ["0.25 0.55 -0.1, -0.1 0.25 -0.1, -0.14 0.08 -0.1", "-0.2 0.5 0.1, -0.55 0.2 0.1, -0.7 0.1 0.1"],
  scarf: "-0.15 1.5 0, -0.4 1.35 0, -0.65 1.42 0, -0.9 1.25 0",
};

/** The survivor kicks for a lifebuoy, an arm's length short. */
export default sunk({
  swims: true,
  props: [
    place({ roll: -22 }, survivor(swimmer, CORAL)),
    place(
      { at: [1.6, 1.8, 0], pitch: -50 },
      orange.ring("0 0", 0.36, 0.12),
      bone.ball("0.36 0, -0.36 0, 0 0.36, 0 -0.36", 0.135),
    ),
  ],
  view: { zoom: 1.1 },
  lamps: [lamp("0.9 1.4 1.5", CYAN, 6, { haze: 0.05 })],
  extras: bubbles("0.7 1.5", 0.6, 0.1, 8),
});
