import { ball, box, carve, hash, mix, neon, place, rgb, smooth, stuff, times } from "../../../recipe";
import { CORAL } from "../palette";
import { sunk } from "../props/water";

const bell = stuff((_, n) => ({
  color: [0, 0, 0],
  glow: mix(rgb(0x4878ff, 0.7), rgb(0xe0f8ff, 1.5), smooth(0.9, 0.1, Math.abs(n[2]))),
}));
const jelly = [
  bell.shape(carve(ball([0, 0, 0], [0.55, 0.44, 0.55]), box([0, -0.55, 0], [2, 1, 2]), 0.05)),
  neon(CORAL, 1.6).ring("-0.2 0.14 -0.5, 0 0.2 -0.5, 0.2 0.14 -0.5", 0.075, 0.02),
  times(11, (i) =>
    (i % 4 === 1 ? neon(CORAL, 1.2) : neon(0xa0e8ff, 1)).rod(
      times(9, (j) => [
        (i - 5) * 0.095 * (1 - j * 0.04) + Math.sin(j * 1.1 + i) * 0.012 * j,
        -j * (0.09 + hash(i) * 0.05),
        0,
      ]),
      i % 4 === 1 ? 0.035 : 0.012,
      0.004,
    ),
  ),
];

/** Three lit bells trail their stings. */
export default sunk({
  swims: true,
  props: place({ roll: -16 }, jelly),
  extras: [
    place({ at: [-1.1, -0.2, 0.8], size: 0.65, roll: 12 }, jelly),
    place({ at: [1.1, -0.35, 0.6], size: 0.55, roll: -24 }, jelly),
  ],
});
