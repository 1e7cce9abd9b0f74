import { place, polar, times } from "../../../recipe";
import { black, chrome, gunmetal, red, white } from "../props/film";
import { still } from "../props/still";

/** A soda, and the clock that counts the break. */
export default still({
  stage: "bench",
  props: [
    place(
      { at: [0.45, 0.95, 0.5] },
      white.disc("0 0", 0.75, 0.1),
      chrome.ring("0 0 -0.05", 0.76, 0.06),
      times(12, (i) => black.rod([polar("0 0 -0.06", 0.55, i * 30), polar("0 0 -0.06", 0.66, i * 30)], 0.02)),
      black.rod("0 0.5 -0.08, 0 0 -0.08, 0.34 -0.16 -0.08", 0.03),
      gunmetal.rod("0 -0.7, 0 -0.95", 0.08, 0.2),
    ),
    red.lathe("0.26 0, 0.38 1", "-0.65 0 -0.2"),
    white.lathe("0.41 1, 0.41 1.06, 0.3 1.1", "-0.65 0 -0.2"),
    white.rod("-0.65 1 -0.2, -0.7 1.5 -0.2, -0.98 1.62 -0.2", 0.035),
  ],
});
