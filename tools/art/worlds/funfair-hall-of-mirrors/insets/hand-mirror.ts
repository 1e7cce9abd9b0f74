import { glint, type Parts, place } from "../../../recipe";
import { bulb, chrome, glass, mirrorOf, oval } from "../props/glass";
import { inFunfair } from "../props/stage";

const mirror = (): Parts => [
  mirrorOf(oval(0.8, 1, 1.2), glass(undefined, 1.8), 0, 0.06),
  chrome.lathe("0.02 0, 0.09 0.08, 0.05 0.2, 0.075 0.45, 0.04 0.6, 0.13 0.7"),
  bulb.ball("0 1.78, 0 0.68 -0.1", 0.055),
];

/** A hand mirror, and the second one that it shows. */
export default inFunfair("tent", {
  props: [place({ at: [-0.15, 0.05, 0], roll: 26 }, mirror()), place({ at: [0.1, 0.05, 0.6], roll: -26 }, mirror())],
  view: { zoom: 1.2 },
  extras: glint("-0.95 1.45 -0.2", 0.25),
});
