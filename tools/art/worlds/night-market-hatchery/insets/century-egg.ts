import { lathe } from "../../../props/forms";
import { clouds, cracks, lamp, place, plain, rgb, smooth } from "../../../recipe";
import { YOLK } from "../palette";
import { egg } from "../props/egg";
import { brass, used } from "../props/materials";
import { onCounter } from "../props/stage";

const glaze = plain(0x1a120c, 0.7).lit(([x, y]) => {
  const frost = smooth(0.05, 0, cracks(x * 9, y * 9)) * smooth(0.42, 0.6, clouds(x * 5, y * 5));
  return rgb(YOLK, frost * 1.6 + 0.03 * smooth(0.5, 0, Math.hypot(x, y - 0.4)));
});
const jar = lathe("-0.05 0, 0.1 0, 0.17 0.12, 0.19 0.24, 0.15 0.33, 0.1 0.36, 0.12 0.39, -0.05 0.39", 0.006);

/** A black egg, frosted with gold, on a cushion beside its jar. */
export default onCounter({
  props: [
    used(0x6a2f9a, 20).ball("0.04 0.04 -0.04", "0.24 0.055 0.2"),
    brass.rod("-0.2 0.04 -0.06, -0.244 0.012 -0.1; 0.28 0.04 -0.06, 0.3416 0.012 -0.1", 0.008, 0.02),
    egg(glaze, { at: [0.04, 0.07, -0.04], size: 0.36, roll: -5 }),
  ],
  extras: place(
    { at: [-0.38, 0, 0.3] },
    used(0x7a5636, 12, 0.2).shape(jar),
    plain(0xc02416).ball("0 0.39", "0.135 0.04 0.135"),
  ),
  lamps: [lamp("0.45 0.55 -0.55", 0xffc890, 0.4), lamp("0.06 0.27 0.28", YOLK, 0.16, { haze: 0.08 })],
});
