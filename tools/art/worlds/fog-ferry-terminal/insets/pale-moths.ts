import { lamp, neon, place, rgb, soot } from "../../../recipe";
import { BEAM, LAMP } from "../palette";
import { onPier } from "../props/stage";
import { brass, rusted } from "../props/surfaces";

const dusty = rusted(0xf4f0d8, 3).lit(() => rgb(BEAM, 0.05));
const wing = [
  dusty.slab("0.05 0.15, 0.5 0.55, 1 0.65, 0.95 0.2, 0.6 -0.05, 0.7 -0.4, 0.35 -0.6, 0.05 -0.2", 0.03),
  soot.disc("0.62 0.3", 0.14, 0.12, 0.05),
  dusty.curve("0.03 0.35, 0.1 0.65, 0.28 0.8", 0.025),
];
const moth = [soot.ball("0 0 -0.05", "0.11 0.42 0.11"), place({ yaw: 18 }, wing), place({ yaw: 162 }, wing)];

/** They smother a bare bulb. */
export default onPier({
  props: [
    soot.rod("0.08 0.55 0.1, 0.08 1 0.1", 0.006),
    brass.lathe("0.03 0.49, 0.03 0.56, 0.01 0.58", "0.08 0 0.1"),
    neon(LAMP, 2.4).blob([["0.08 0.41 0.1, 0.08 0.48 0.1", 0.065, 0.02]]),
    place({ at: [-0.1, 0.27, -0.12], roll: -32, size: 0.2 }, moth),
    place({ at: [0.27, 0.3, 0], roll: 50, size: 0.11 }, moth),
    place({ at: [-0.2, 0.53, 0.1], roll: -105, size: 0.085 }, moth),
    place({ at: [0.33, 0.55, 0.2], roll: 120, size: 0.07 }, moth),
  ],
  lamps: [lamp("0.08 0.4 -0.02", LAMP, 0.04, { size: 0.04, haze: 0.08 }), lamp("0.4 0.6 -0.7", BEAM, 0.4)],
  view: { at: "0.05 0.3 -1.4", aim: "0.03 0.36" },
});
