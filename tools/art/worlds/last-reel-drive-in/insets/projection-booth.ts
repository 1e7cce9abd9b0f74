import { lamp, neon, place, times } from "../../../recipe";
import { BEAM } from "../palette";
import { chrome, gunmetal, redLight, reel, whiteLight } from "../props/film";
import { still } from "../props/still";

/** The projector, running with nobody beside it. */
export default still({
  stage: "bench",
  props: [
    gunmetal.box("0 0.55", "1.1 0.7 0.5", 0.08),
    chrome.rod("0.5 0.6, 0.95 0.6", 0.15, 0.19),
    gunmetal.lathe("0.5 0, 0.15 0.2"),
    [-0.5, 0.48].map((x) => place({ at: [x, 1.36, 0], size: 0.47, roll: x * 70 }, reel(0.7 + x * 0.3))),
    times(4, (i) => whiteLight.box([[-0.35 + i * 0.1, 0.55, -0.25]], "0.025 0.35 0.02")),
    redLight.ball("0.3 0.45 -0.26", 0.06),
    whiteLight.ball("1.08 0.6", 0.13),
  ],
  extras: times(7, (i) => neon(BEAM, 0.9).rod(`1.15 0.6, 3 ${0.6 + (i - 3) * 0.2}`, 0.014, 0)),
  lamps: [lamp("1.35 0.6", BEAM, 0.4, { haze: 0.008 })],
  pose: { yaw: 14 },
});
