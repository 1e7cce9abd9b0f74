import { lathe } from "../../../props/forms";
import { box, lamp, limb, neon, type Parts, place, times } from "../../../recipe";
import { BEAM, LAMP } from "../palette";
import { onPier } from "../props/stage";
import { brass, rusted } from "../props/surfaces";

const BELL = "0 0, 0.025 0, 0.032 0.2, 0.055 0.34, 0.1 0.44, 0.175 0.5, 0.17 0.512, 0.09 0.452, 0.04 0.34, 0 0.25";
const blast = (i: number): Parts => neon(BEAM, 1.6 / (1 + i * i)).disc("0 0", 0.2 + i * 0.04, 0.004, 0.192 + i * 0.04);
const stand = rusted(0xa82e1c).shape(limb("-0.14 0.08", "0.16 0.08", 0.08), box("0.03 0.18", "0.04 0.12 0.04"));

/** A brass horn sounds, and the fog rings with it. */
export default onPier({
  props: [
    brass.shape(lathe(BELL), lathe("0 -0.07, 0.06 -0.07, 0.075 -0.05, 0.075 0.02, 0.03 0.05, 0 0.05")),
    times(3, (i) => place({ at: [0, 0.6 + i * 0.1, 0], pitch: 90 }, blast(i))),
  ],
  pose: { at: [-0.4, 0.25, 0.16], roll: -88, yaw: 30 },
  extras: place({ at: [-0.3, 0, 0.1], yaw: 30 }, stand),
  lamps: [lamp("0.3 0.5 -0.55", LAMP, 0.55, { size: 0.08 }), lamp("-0.5 0.6 -0.3", BEAM, 0.22, { size: 0.08 })],
  view: { at: "0 0.3 -1.5", aim: "-0.04 0.235" },
});
