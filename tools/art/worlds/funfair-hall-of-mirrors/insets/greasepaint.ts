import { bone, enamel, neon, place } from "../../../recipe";
import { ACID } from "../palette";
import { chrome, glass, mirrorOf, oval } from "../props/glass";
import { inFunfair } from "../props/stage";

const daub = neon(0xfff0f8, 1);

/** An open tin, a stick of colour, and a face drawn in the lid. */
export default inFunfair("tent", {
  props: [
    chrome.lathe("0.62 0, 0.64 0.26, 0.58 0.27", "-0.3 0 -0.3"),
    bone.ball("-0.3 0.26 -0.3", "0.55 0.09 0.55"),
    place(
      { at: [-0.3, 0, 0.35], pitch: 8 },
      mirrorOf(oval(1.2, 1.2, 0.85), glass(undefined, 0.5)),
      daub.curve("-0.38 0.8 -0.03, -0.24 0.5 -0.03, 0.24 0.5 -0.03, 0.38 0.8 -0.03", 0.05),
      [-0.22, 0.22].map((x) => [
        daub.rod(`${x - 0.1} 1.06 -0.03, ${x + 0.1} 1.06 -0.03`, 0.025),
        daub.rod(`${x} 0.93 -0.03, ${x} 1.2 -0.03`, 0.025),
      ]),
    ),
    chrome.lathe("0.17 0, 0.17 0.55", "0.72 0 -0.3"),
    enamel(ACID).rod("0.72 0.55 -0.3, 0.72 0.95 -0.3", 0.13, 0.08),
  ],
  view: { tilt: 14, zoom: 1.15 },
  pose: { yaw: 10 },
});
