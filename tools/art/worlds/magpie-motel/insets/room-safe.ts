import { place, polar, soot, times } from "../../../recipe";
import { glint } from "../props/loot";
import { feather } from "../props/magpie";
import { chrome, faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

const DIAL = "0.05 0.28 -0.217";

/** A squat safe, well pecked about the dial. */
export default lobby({
  props: [
    faded(0x2a9a88, 7).box("0 0.26", "0.52 0.46 0.36", 0.035),
    gold.ball("-0.2 0.02 -0.13, 0.2 0.02 -0.13, -0.2 0.02 0.13, 0.2 0.02 0.13", 0.035),
    gold.rod("-0.21 0.08 -0.18, 0.21 0.08 -0.18, 0.21 0.44 -0.18, -0.21 0.44 -0.18, -0.21 0.08 -0.18", 0.007),
    gold.box("0.225 0.15 -0.19, 0.225 0.37 -0.19", "0.03 0.08 0.03"),
    gold.disc("0.05 0.28 -0.19", 0.11, 0.02),
    soot.disc("0.05 0.28 -0.2", 0.09, 0.03),
    times(12, (i) => chrome.rod([polar(DIAL, 0.06, i * 30), polar(DIAL, 0.08, i * 30)], 0.004)),
    chrome.ball("0.05 0.28 -0.22", 0.036),
    chrome.rod("-0.14 0.29 -0.18, -0.14 0.29 -0.23, -0.15 0.16 -0.23", 0.015),
    place({ at: [-0.2, 0.47, -0.15], roll: 150, size: 0.28 }, feather()),
    glint("0.12 0.37 -0.25", 0.055),
  ],
  pose: { yaw: 22 },
  view: { at: "0 0.44 -1.55", aim: "0 0.27" },
});
