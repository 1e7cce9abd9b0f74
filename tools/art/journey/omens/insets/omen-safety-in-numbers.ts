import { neon, type Parts, place, soot } from "../../../recipe";
import { omen } from "../omen";

const lurker = (): Parts => [
  soot.blob(
    [
      ["0 0.25, 0 0.72", 0.36, 0.25],
      ["-0.14 0.85, -0.24 1.16", 0.09, 0.01],
      ["0.14 0.85, 0.24 1.16", 0.09, 0.01],
    ],
    0.05,
  ),
  [-1, 1].map((side) =>
    place({ at: [side * 0.11, 0.76, -0.25], roll: side * 22 }, neon(0xffe090, 5).ball("0 0", "0.075 0.035 0.04")),
  ),
];

/** A huddle of shapes, all looking this way. */
export default omen({
  stage: "plain",
  props: [
    place({ at: [0, 0, 0.5], size: 1.5 }, lurker()),
    place({ at: [-0.62, 0, 0.1], size: 1.1, roll: -7 }, lurker()),
    place({ at: [0.64, 0, 0.1], size: 1.15, roll: 8 }, lurker()),
    place({ at: [-0.26, 0, -0.4], size: 0.7 }, lurker()),
    place({ at: [0.3, 0, -0.45], size: 0.58 }, lurker()),
  ],
  key: 0.3,
  view: { zoom: 1.05 },
});
