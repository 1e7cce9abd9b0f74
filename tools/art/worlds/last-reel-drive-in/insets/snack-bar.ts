import { place, times } from "../../../recipe";
import { black, blank, chrome, gunmetal, red, redLight, white, whiteLight } from "../props/film";
import { still } from "../props/still";

/** A lit hatch under an awning and a neon arrow. */
export default still({
  stage: "road",
  props: [
    gunmetal.box("0 0.6 0.5", "2.4 1.2 1"),
    place({ at: [0, 0.75, -0.01] }, blank(1.1).box("0 0", "2 0.6 0.02")),
    chrome.box("0 0.42 -0.15", "2.4 0.06 0.4"),
    times(10, (i) =>
      place({ at: [i * 0.26 - 1.17, 1.2, -0.2], pitch: -35 }, (i % 2 ? red : white).box("0 0", "0.26 0.03 0.6")),
    ),
    [-0.75, -0.5, 0.55, 0.8].map((x) => black.lathe("0.06 0, 0.09 0.24", [x, 0.45, -0.2])),
    black.ball("0 0.82 -0.05", 0.1),
    black.box("0 0.57 -0.05", "0.36 0.3 0.06", 0.06),
    redLight.rod("-0.8 1.85, 0.7 1.85, 0.7 1.5", 0.035),
    redLight.rod("0.52 1.66, 0.7 1.46, 0.88 1.66", 0.035),
    whiteLight.ball(
      times(7, (i) => [i * 0.19 - 0.8, 1.62, 0]),
      0.04,
    ),
  ],
  pose: { yaw: 16 },
  view: { zoom: 1.2 },
});
