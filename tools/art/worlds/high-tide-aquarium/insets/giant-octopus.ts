import { ball, blend, flatten, neon, place, scale } from "../../../recipe";
import { navy, orange, tentacle } from "../props/life";
import { sunk } from "../props/water";

const arms = [
  tentacle("0.15 0.7, 0.7 0.5, 1.15 0.8, 1.2 1.35, 0.85 1.45, 0.85 1.15", 0.16),
  tentacle("0.1 0.65 -0.1, 0.4 0.2 -0.3, 1 0.1 -0.3, 1.35 0.3 -0.3, 1.15 0.5 -0.3", 0.15),
  tentacle("0.05 0.65 -0.2, 0.1 0.25 -0.5, 0.3 0 -0.7, 0.6 0.1 -0.7, 0.5 0.3 -0.7", 0.14),
];

/** It spreads its arms across the way. */
export default sunk({
  swims: true,
  props: [
    orange.shape(blend(0.2, ball([0.08, 1.4, 0.2], [0.44, 0.52, 0.45]), ball([0, 0.85, 0], 0.32))),
    flatten(arms).flatMap((part) => [
      part,
      { ...part, axes: [scale(part.axes[0], -1), part.axes[1], part.axes[2]] as const },
    ]),
    [-1, 1].map((side) =>
      place(
        { at: [side * 0.21, 0.95, -0.27], roll: side * 28 },
        navy.ball("0 0", "0.14 0.09 0.07"),
        neon(0xa0f8ff, 3).ball("0 0 -0.05", "0.09 0.028 0.04"),
      ),
    ),
  ],
  pose: { roll: 12, yaw: -18 },
  key: 0.7,
  view: { zoom: 1.2 },
});
