import { place, times } from "../../../recipe";
import { black, gunmetal, red, white } from "../props/film";
import { still } from "../props/still";

/** The cartoon from the interval, off the screen and still dancing. */
export default still({
  stage: "bench",
  props: [
    place(
      { at: [0, 0.55, 0], roll: -12 },
      red.curve("0 0.05 -0.1, -0.08 0.7 -0.1, 0.05 1.4 -0.1", 0.2),
      [-0.22, 0.2].map((x) => white.rod(`${x} 0.15 0.03, ${x} 0.9 0.03`, 0.21)),
      white.rod(
        times(7, (i) => [i % 2 ? 0.05 : -0.1, 0.15 + i * 0.11, -0.3]),
        0.022,
      ),
      white.ball("-0.07 1.3 -0.26, 0.11 1.3 -0.26", "0.07 0.11 0.05"),
      black.ball("-0.06 1.28 -0.31, 0.1 1.28 -0.31", 0.035),
      black.curve("-0.13 1.12 -0.27, 0 0.98 -0.32, 0.14 1.12 -0.27", 0.022),
    ),
    gunmetal.curve("-0.1 0.6, -0.25 0.3, -0.1 0.08", 0.04),
    gunmetal.curve("0.15 0.6, 0.6 0.6, 0.85 0.4", 0.04),
    gunmetal.curve("-0.2 1.3, -0.7 1.25, -0.8 1.7", 0.035),
    gunmetal.curve("0.5 1.2, 0.9 1.1, 1.05 1.45", 0.035),
    white.ball("-0.8 1.75, 1.06 1.5", 0.11),
    white.ball("-0.2 0.07, 0.98 0.42", "0.2 0.08 0.1"),
  ],
});
