import { lathe } from "../../../props/forms";
import { gunmetal, lamp, mirrored, place, ramp, rgb, shining } from "../../../recipe";
import { BEAM, LAMP } from "../palette";
import { ropeCoil } from "../props/rope";
import { onPier } from "../props/stage";
import { rusted } from "../props/surfaces";

const FLAME = [rgb(BEAM, 14), rgb(LAMP, 2.6), rgb(0xff8a20, 0.7)];
const globe = shining(([x, y]) => ramp(FLAME, Math.hypot(x * 1.5, (y - 0.21) * 0.8) / 0.11));
const tin = rusted(0xc8321e);

/** A hurricane lantern makes a room for itself in the fog. */
export default onPier({
  props: [
    tin.shape(lathe("0 0, 0.125 0, 0.125 0.06, 0.06 0.1, 0.06 0.13, 0 0.13")),
    tin.shape(lathe("0 0.32, 0.075 0.32, 0.05 0.35, 0.045 0.4, 0.075 0.405, 0.03 0.44, 0 0.44")),
    mirrored(tin.rod("0.11 0.05, 0.145 0.12, 0.14 0.31, 0.11 0.37, 0.04 0.38", 0.013)),
    globe.ball("0 0.22", "0.09 0.115 0.09"),
    mirrored(gunmetal.rod("0.135 0.33, 0.15 0.44 0.03, 0.09 0.52 0.06, 0 0.54 0.07", 0.005)),
    mirrored(gunmetal.rod("-0.085 0.14 -0.02, 0 0.22 -0.1, 0.08 0.3 -0.02; 0 0.22 -0.1, 0.085 0.14 -0.02", 0.004)),
  ],
  pose: { yaw: 14 },
  extras: place({ at: [0.42, 0, 0.2] }, ropeCoil(0.15)),
  lamps: [lamp("0 0.22", LAMP, 0.3, { size: 0.06, haze: 0.022 }), lamp("0.25 0.4 -0.45", LAMP, 0.16, { size: 0.08 })],
  view: { at: "0.1 0.3 -1.35", roll: -3 },
});
