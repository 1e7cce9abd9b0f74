import { arc, clouds, place, rgb, sparks, stripe, stuff, wood } from "../../../recipe";
import { ACID } from "../palette";
import { chrome } from "../props/glass";
import { inFunfair } from "../props/stage";

const barrel = stuff(([x, y, z]) => ({
  color: rgb(stripe(y, 0.3) < 0.075 ? ACID : 0x2a0a20, 0.15 + clouds(x * 5, y * 5, z * 5)),
  gloss: 0.4,
}));

/** A striped mallet comes down on the plunger. */
export default inFunfair("tent", {
  props: [
    place(
      { at: [-0.45, 0.72, 0], roll: 20 },
      barrel.lathe("0.3 -0.48, 0.37 -0.2, 0.37 0.2, 0.3 0.48"),
      chrome.lathe("0.33 -0.5, 0.35 -0.38"),
      chrome.lathe("0.35 0.38, 0.33 0.5"),
      wood.rod("0 0, 1.6 0", 0.06, 0.075),
    ),
    chrome.lathe("0.45 0, 0.45 0.08, 0.14 0.1, 0.14 0.16, 0.3 0.2", "-0.28 0"),
  ],
  pose: { yaw: -14 },
  extras: [sparks("-0.28 0.2 -0.3", 1, ACID, -5, 185), arc("1 0.9", 1.9, 140, 172, ACID)],
  key: 1.3,
});
