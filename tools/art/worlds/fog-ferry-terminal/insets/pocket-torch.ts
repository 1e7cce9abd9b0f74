import { lathe } from "../../../props/forms";
import { lamp, neon, place, plain } from "../../../recipe";
import { BEAM, LAMP, PORT } from "../palette";
import { ropeCoil } from "../props/rope";
import { onPier } from "../props/stage";
import { rusted } from "../props/surfaces";

const barrel = rusted(0xf0b422, 26).where(([, y]) => y < 0.04, rusted(0x1a1a14, 26));

/** A dropped torch throws its beam along the planks. */
export default onPier({
  props: [
    barrel.shape(lathe("0 0, 0.04 0, 0.046 0.01, 0.046 0.31, 0 0.31")),
    plain(0x3c4642, 0.5).shape(lathe("0 0.3, 0.05 0.3, 0.088 0.38, 0.088 0.43, 0.078 0.43, 0.07 0.41, 0 0.41")),
    plain(PORT).box("-0.048 0.26 -0.01", "0.025 0.05 0.03", 0.008),
    neon(BEAM, 12).ball("0 0.415", "0.074 0.014 0.074"),
  ],
  pose: { at: [-0.5, 0.06, 0.1], roll: -72, yaw: 26, size: 1.15 },
  extras: place({ at: [-0.24, 0, 0.02] }, ropeCoil(0.07)),
  lamps: [
    lamp("-0.17 0.175 -0.062", 0xffdc90, 2.4, { aim: "0.815 0.53 -0.54", cone: 27, size: 0.09, haze: 0.1 }),
    lamp("-0.1 0.55 -0.5", LAMP, 0.32),
  ],
  view: { at: "-0.05 0.32 -1.25", aim: "-0.1 0.18" },
});
