import { bone, lamp, type Parts, place } from "../../../recipe";
import { MAGENTA } from "../palette";
import { chrome, glass, mirrorOf, oval, shadow } from "../props/glass";
import { inFunfair } from "../props/stage";

const face = (smile: number): Parts => [
  bone.ball("0 0", "0.23 0.31 0.08"),
  shadow.ball("-0.09 0.07 -0.07, 0.09 0.07 -0.07", "0.06 0.04 0.02"),
  shadow.curve(
    `-0.1 ${smile * 0.04 - 0.13} -0.07, 0 ${smile * -0.06 - 0.13} -0.08, 0.1 ${smile * 0.04 - 0.13} -0.07`,
    0.02,
  ),
  chrome.rod("0 -0.3, 0 -0.5", 0.015),
];

/** It has no face of its own, and holds out a choice of yours. */
export default inFunfair("hall", {
  props: [
    shadow.blob(
      [
        ["0 0.1, 0 0.8", 0.42, 0.3],
        ["-0.3 0.88, 0.3 0.88", 0.16],
        ["0 1.28 0.08, 0 1.45 0.12", 0.31, 0.24],
        ["-0.4 0.85, -0.7 0.5 -0.1, -0.8 0.7 -0.3", 0.12, 0.05],
        ["0.4 0.85, 0.7 0.4 -0.1, 0.8 0.5 -0.3", 0.12, 0.05],
      ],
      0.04,
    ),
    place({ at: [0, 0, -0.26] }, mirrorOf(oval(0.36, 0.5, 1.28), glass(undefined, 3), 0, 0.018)),
    place({ at: [-0.8, 1.08, -0.35], roll: 14 }, face(1)),
    place({ at: [0.8, 0.88, -0.35], roll: -16 }, face(-1)),
  ],
  lamps: [lamp("0 1 1.2", MAGENTA, 4, { haze: 0.05 })],
  view: { zoom: 1.15 },
});
