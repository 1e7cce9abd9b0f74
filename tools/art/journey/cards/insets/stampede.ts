import { debris } from "../../../props/debris";
import { ACCENT, bone, lamp, neon, place, recipe, rock, soot, sparks, spots } from "../../../recipe";

const bull = [
  soot.blob(
    [
      ["0 0.85 0.1, 0 0.8 1", 0.46, 0.36],
      ["0 0.78 -0.35, 0 0.45 -0.55", 0.25, 0.14],
      ["-0.25 0.6, -0.3 0.04 -0.15", 0.15, 0.07],
      ["0.25 0.6, 0.3 0.35 -0.3, 0.28 0.18 -0.1", 0.15, 0.07],
      ["0.2 0.6 1, 0.2 0.05 1.3", 0.15, 0.06],
    ],
    0.05,
  ),
  [-1, 1].map((side) => [
    bone.curve(`${side * 0.15} 0.9 -0.4, ${side * 0.62} 0.86 -0.5, ${side * 0.62} 1.35 -0.65`, 0.075, 0.01),
    neon(0xe8ff70, 8).ball([[side * 0.14, 0.73, -0.57]], 0.04),
  ]),
];

/** Horned beasts come on at a gallop. */
export default recipe({
  stage: "plain",
  accent: ACCENT.shepherd,
  props: spots("0 0 -0.6, -1 0 0.5, 1.05 0 0.6").map((at, i) =>
    place({ at, yaw: [-14, 12, -28][i], roll: [5, -6, 4][i] }, bull),
  ),
  extras: [
    sparks("0 0.3 2", 3.2, ACCENT.shepherd, 22, 158, 18),
    debris(rock, 40, [0, 0.15, -0.9], [1.4, 0.3, 0.3], 0.1),
  ],
  lamps: [lamp("0 0.4 2.2", 0xa0f090, 5, { haze: 0.02 })],
  key: 0.5,
  view: { tilt: 0, roll: 5, zoom: 1.2 },
});
