import { lathe } from "../../../props/forms";
import { disc, lamp, place, rgb, shining, stripe } from "../../../recipe";
import { AMBER, YOLK } from "../palette";
import { candled, egg } from "../props/egg";
import { brass } from "../props/materials";
import { onCounter } from "../props/stage";

const glass = shining(([x, y, z]) => rgb(0xffe6b0, stripe(Math.atan2(z, x), 0.6) < 0.06 ? 0 : 2.6 - (y - 0.18) * 8));
const cup = brass.shape(lathe("-0.02 0, 0.08 0, 0.02 0.03, 0.02 0.07, 0.09 0.13, -0.02 0.13", 0.003));

/** An oil lamp shows what is curled up in an egg. */
export default onCounter({
  props: [
    brass.shape(
      lathe("-0.05 0, 0.15 0, 0.14 0.02, 0.05 0.04, 0.035 0.07, 0.1 0.11, 0.11 0.15, 0.07 0.18, -0.05 0.18", 0.004),
    ),
    brass.shape(lathe("0.1 0.34, 0.105 0.34, 0.05 0.41, 0.02 0.42, 0.02 0.41", 0.004)),
    brass.shape(disc("0 0.46", 0.045, 0.01, 0.035), disc("-0.13 0.14", 0.055, 0.014, 0.042)),
    glass.ball("0 0.26", "0.085 0.1 0.085"),
  ],
  pose: { at: [-0.2, 0, 0.04] },
  extras: [place({ at: [0.19, 0, -0.06] }, cup), egg(candled(), { at: [0.19, 0.1, -0.06], size: 0.3 })],
  lamps: [
    lamp("-0.18 0.26 -0.14", YOLK, 0.05, { haze: 0.05 }),
    lamp("-0.08 0.26 0.02", YOLK, 0.07, { aim: "0.19 0.25 -0.06", cone: 32, haze: 0.9 }),
    lamp("0.2 0.3 -0.6", AMBER, 0.12),
  ],
});
