import { type Point, place, times } from "../../../recipe";
import { eyes } from "../props/double";
import { glass, mirrorOf, shadow } from "../props/glass";
import { inFunfair } from "../props/stage";

const side = (x: number): Point[] => times(16, (i): Point => [x + Math.sin(i * 0.62) * 0.08, i * 0.13]);

/** A narrow, rippling glass, and what it makes of you. */
export default inFunfair("hall", {
  props: [
    mirrorOf([...side(0.36), ...side(-0.36).reverse()], glass(undefined, 1.7), 0, 0.035),
    shadow.curve("0.02 0.85 -0.05, -0.08 1.1 -0.05, 0.02 1.45 -0.05", 0.055),
    shadow.ball("0.06 1.66 -0.05", "0.085 0.2 0.04"),
    [-1, 1].map((s) => [
      shadow.curve(
        `0.02 0.87 -0.05, ${0.1 + s * 0.08} 0.55 -0.05, ${-0.06 + s * 0.1} 0.25 -0.05, ${s * 0.1} 0.03 -0.05`,
        0.035,
        0.02,
      ),
      shadow.curve(
        `0 1.4 -0.05, ${s * 0.22 - 0.06} 1.2 -0.05, ${s * 0.2} 0.85 -0.05, ${s * 0.22 + 0.06} 0.55 -0.05`,
        0.025,
        0.014,
      ),
    ]),
    place({ at: [0.06, 0, 0] }, eyes(1.68, -0.09, 0.036, 0.03)),
  ],
  view: { roll: -12, zoom: 1.12 },
});
