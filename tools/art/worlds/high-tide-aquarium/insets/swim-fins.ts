import { ball, carve, place } from "../../../recipe";
import { navy, orange } from "../props/life";
import { bubbles, sunk } from "../props/water";

const fin = [
  orange.slab("-0.17 0.2, 0.17 0.2, 0.44 1.6, 0.2 1.62, 0 1.42, -0.2 1.62, -0.44 1.6", 0.03, 0.015),
  navy.shape(carve(ball([0, 0.3, -0.06], [0.2, 0.48, 0.16]), ball([0, 0.1, -0.2], [0.13, 0.2, 0.14]))),
  [-1, 1].map((side) => navy.rod(`${side * 0.18} 0.3 -0.03, ${side * 0.44} 1.6 -0.03`, 0.04, 0.02)),
  [-1, 1].map((side) => orange.rod(`${side * 0.05} 0.7 -0.04, ${side * 0.15} 1.5 -0.03`, 0.025)),
];

/** A pair of fins in mid-kick. */
export default sunk({
  swims: true,
  props: [
    place({ at: [-0.25, 0, 0], roll: 20, yaw: 20 }, fin),
    place({ at: [0.2, -0.05, 0.2], roll: -30, yaw: -10 }, fin),
  ],
  extras: [bubbles("-1.2 0.1", 1.4, 0.1), bubbles("1.3 0.1", 1.2, 0.1, 9)],
});
