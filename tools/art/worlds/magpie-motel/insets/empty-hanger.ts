import { place } from "../../../recipe";
import { glint } from "../props/loot";
import { feather } from "../props/magpie";
import { chrome, faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

/** One hanger left swinging on the rail. */
export default lobby({
  props: [
    gold.curve("-0.04 -0.02, -0.04 0.03, 0.04 0.03, 0.04 -0.03, 0 -0.06, 0 -0.13", 0.008),
    faded(0xf04028).rod("-0.27 -0.31, -0.26 -0.27, 0 -0.14, 0.26 -0.27, 0.27 -0.31", 0.021),
    gold.rod("-0.27 -0.31, 0.27 -0.31", 0.009),
  ],
  pose: { at: [0, 0.58, 0], roll: 9, yaw: 12 },
  extras: [
    chrome.rod("-1.2 0.6 0.1, 1.2 0.56 -0.1", 0.012),
    place({ at: [-0.12, 0.1, -0.1], roll: 24, size: 0.32 }, feather()),
    glint("0.28 0.33 -0.1", 0.05),
  ],
  view: { at: "0 0.36 -1.4", aim: "0 0.37" },
});
