import { glint, place, times } from "../../../recipe";
import { black, chrome, red, whiteLight } from "../props/film";
import { still } from "../props/still";

/** A pillbox cap, a row of buttons, and a torch in your eyes. */
export default still({
  stage: "road",
  air: 1.1,
  key: 0.5,
  props: [
    black.slab("-0.45 0, -0.6 0.9, -0.14 1.12, 0.14 1.12, 0.6 0.9, 0.45 0", 0.3, 0.08),
    black.ball("0 1.42", "0.22 0.28 0.22"),
    place({ at: [0.03, 1.6, 0], roll: -12 }, red.lathe("0.24 0, 0.24 0.22"), chrome.lathe("0.25 0, 0.25 0.04")),
    red.box("-0.52 1.02 -0.05, 0.52 1.02 -0.05", "0.3 0.07 0.36", 0.03),
    times(4, (i) => chrome.ball(`-0.14 ${0.25 + i * 0.2} -0.24, 0.14 ${0.25 + i * 0.2} -0.24`, 0.04)),
    whiteLight.ball("-0.08 1.44 -0.2, 0.08 1.44 -0.2", 0.025),
    black.rod("-0.58 0.85, -0.85 0.45 -0.2, -0.85 0.7 -0.6", 0.13),
    chrome.rod("-0.85 0.78 -0.4, -0.88 0.8 -0.8", 0.07, 0.13),
  ],
  extras: [whiteLight.ball("-0.88 0.8 -0.9", 0.1), glint("-0.88 0.8 -1.05", 0.5)],
});
