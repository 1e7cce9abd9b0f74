import { drum, lathe } from "../../../props/forms";
import { lamp, noise, painted, place, rgb, spots, stripe, times } from "../../../recipe";
import { candled, egg } from "../props/egg";
import { wicker } from "../props/materials";
import { onCounter } from "../props/stage";
import { steam } from "../props/steam";

const bamboo = painted(([x, y, z]) => {
  const [angle, isHoop] = [Math.atan2(z, x), Math.abs(y - 0.04) > 0.024];
  const isStitch = !isHoop && stripe(angle, 0.9) < 0.03 && stripe(y, 0.014) < 0.004;
  return rgb(0xd0a05a, isStitch ? 0.1 : (isHoop ? 0.7 : 0.3) + noise(angle * 2, y * 260) * 0.4);
});
const WALL = "0.19 0.004, 0.208 0.004, 0.208 0.016, 0.2 0.018, 0.2 0.062, 0.208 0.064, 0.208 0.076, 0.19 0.076";
const tier = bamboo.shape(lathe(WALL, 0.002), drum(0.19, 0.01, 0.05));
const lid = wicker.shape(lathe("0 0.07, 0.2 0.02, 0.2 -0.02, 0 -0.02", 0.004));
const CLUTCH = spots("-0.11 0.21 -0.03, 0 0.21 -0.08, 0.1 0.21, -0.03 0.22 0.07");

/** Eggs glow in the top tier of a bamboo steamer. */
export default onCounter({
  props: [
    [0, 0.02, -0.015].map((x, i) => place({ at: [x, i * 0.082, 0], yaw: i * 20 }, tier)),
    CLUTCH.map((at, i) => egg(candled(0.9, false), { at, size: 0.14, roll: 10 - i * 8 })),
    place({ at: [0.34, 0.19, 0.04], roll: -68, yaw: 50 }, lid),
    times(2, (i) => place({ at: [-0.48, i * 0.082, 0.25], yaw: i * 30 }, tier)),
  ],
  lamps: [lamp("0.3 0.5 -0.6", 0xffc890, 0.4), ...steam([0, 0.26, 0.05], 0.28, 4)],
  view: { at: "0.08 0.46 -1.4" },
});
