import { bone, cloth, clouds, lamp, rgb, stuff } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { eyes } from "../props/double";
import { chrome, shadow } from "../props/glass";
import { inFunfair } from "../props/stage";

const crystal = stuff(([x, y], [, , z]) => ({
  color: [0, 0, 0],
  glow: rgb(ACID, 0.1 + z ** 4 * 2 * clouds(x * 6 + y * 3, y * 9)),
  gloss: 0.9,
}));

/** A shawled automaton bends over a crystal ball. */
export default inFunfair("hall", {
  props: [
    cloth(0x2a0c26).blob(
      [
        ["-0.4 0.75 0.4, 0.4 0.75 0.4", 0.24],
        ["0 0.2 0.4, 0 0.7 0.4", 0.42],
        ["-0.55 0.7 0.4, -0.8 0.35 0.1, -0.52 0.5 -0.25", 0.14, 0.08],
        ["0.55 0.7 0.4, 0.8 0.35 0.1, 0.52 0.5 -0.25", 0.14, 0.08],
      ],
      0.04,
    ),
    cloth(0x4a1440).blob([["0 1.32 0.36, 0 0.95 0.4", 0.32, 0.38]], 0.04),
    bone.ball("0 1.22 0.14", "0.19 0.25 0.16"),
    shadow.ball("-0.085 1.25 0, 0.085 1.25 0", "0.065 0.045 0.02"),
    shadow.ball("0 1.09 0.01", "0.05 0.015 0.02"),
    chrome.ball("-0.2 1.38 0.02, -0.11 1.45, 0 1.47, 0.11 1.45, 0.2 1.38 0.02", 0.04),
    eyes(1.25, -0.02, 0.085, 0.03),
    bone.ball("-0.46 0.55 -0.32, 0.46 0.55 -0.32", "0.06 0.15 0.1"),
    crystal.ball("0 0.5 -0.35", 0.33),
    chrome.lathe("0.32 0, 0.14 0.12, 0.24 0.24", "0 0 -0.35"),
  ],
  lamps: [lamp("0 1 1.4", MAGENTA, 4, { haze: 0.05 }), lamp("0 0.98 -0.4", ACID, 0.3)],
  view: { zoom: 1.12 },
  key: 0.7,
});
