import { enamel, place, stuff } from "../../../recipe";
import { ACID } from "../palette";
import { chrome, glass } from "../props/glass";
import { inFunfair } from "../props/stage";

/** A flask pours living metal. */
export default inFunfair("tent", {
  props: [
    place(
      { at: [0.75, 1.3, 0], roll: 108 },
      stuff(glass(undefined, 1.3)).lathe("0.3 -0.3, 0.42 -0.1, 0.38 0.2, 0.12 0.45, 0.11 0.8"),
      chrome.lathe("0.15 0.76, 0.15 0.86"),
      enamel(ACID).lathe("0.43 -0.1, 0.405 0.12"),
    ),
    chrome.curve("-0.05 1.03, -0.3 0.92, -0.4 0.5, -0.4 0.05", 0.06, 0.09),
    chrome.ball("-0.4 0.03", "0.65 0.12 0.45"),
    chrome.ball("0.45 0.1 -0.3, -1.1 0.1 -0.3", "0.16 0.12 0.16"),
    chrome.ball("0.8 0.06 -0.3, -0.7 0.4, -0.12 0.32", 0.07),
  ],
  view: { tilt: 10, zoom: 1.15 },
});
