import { arc, enamel, glint, stuff } from "../../../recipe";
import { ACID } from "../palette";
import { chrome, glass } from "../props/glass";
import { inFunfair } from "../props/stage";

/** A cutter has scored most of a circle. */
export default inFunfair("tent", {
  props: [
    stuff(glass()).slab("-0.95 0, 0.6 0, 0.6 1.5, -0.95 1.5", 0.04),
    chrome.rod("0.22 0.62 -0.06, 0.45 0.8 -0.25", 0.04, 0.08),
    chrome.disc("0.24 0.63 -0.1", 0.1, 0.04),
    enamel(ACID).rod("0.48 0.82 -0.28, 1.05 1.3 -0.5", 0.11, 0.07),
    chrome.ball("1.12 1.36 -0.52", 0.14),
  ],
  extras: [arc("-0.24 0.75 -0.05", 0.47, 30, 345, 0xffffff, 0.022), glint("0.2 0.6 -0.25", 0.3, ACID)],
  pose: { yaw: 14 },
  key: 1.4,
});
