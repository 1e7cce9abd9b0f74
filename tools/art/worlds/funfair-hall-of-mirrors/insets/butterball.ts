import { eyes } from "../props/double";
import { chrome, glass, mirrorOf, oval, shadow } from "../props/glass";
import { inFunfair } from "../props/stage";

/** A bulging glass, and what it makes of you. */
export default inFunfair("hall", {
  props: [
    mirrorOf(oval(2.1, 1.45, 0.76), glass(undefined, 1.7), 0.3),
    shadow.ball("0 0.66 -0.04", "0.62 0.36 0.12"),
    shadow.ball("0 1.08 -0.06", "0.28 0.14 0.1"),
    [-1, 1].map((s) => [
      shadow.rod(`${s * 0.52} 0.8 -0.05, ${s * 0.84} 0.68 -0.05`, 0.09, 0.055),
      shadow.ball(`${s * 0.28} 0.26 -0.05`, "0.2 0.11 0.06"),
    ]),
    eyes(1.09, -0.16, 0.11, 0.06),
    chrome.ball("0 0.78 -0.16, 0 0.64 -0.16, 0 0.5 -0.15", 0.035),
  ],
  view: { zoom: 1.05 },
});
