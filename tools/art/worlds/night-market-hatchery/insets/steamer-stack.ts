import { type Material, noise, paint, place, rgb, route, type Scene, stripe } from "../../../engine";
import { drum, lathe } from "../../../props/forms";
import { candled, EGG } from "../props/egg";
import { wicker } from "../props/materials";
import { lamp, onCounter } from "../props/stage";
import { steam } from "../props/steam";

export function steamerStack(): Scene {
  const bamboo: Material = ([x, y, z]) => {
    const angle = Math.atan2(z, x);
    const hoop = Math.abs(y - 0.04) > 0.024;
    const stitch = !hoop && stripe(angle, 0.9) < 0.03 && stripe(y, 0.014) < 0.004;
    return { color: rgb(0xd0a05a, stitch ? 0.1 : (hoop ? 0.7 : 0.3) + noise(angle * 2, y * 260) * 0.4) };
  };
  const tier = paint(
    bamboo,
    lathe("0.19 0.004, 0.208 0.004, 0.208 0.016, 0.2 0.018, 0.2 0.062, 0.208 0.064, 0.208 0.076, 0.19 0.076", 0.002),
    drum(0.19, 0.01, 0.05),
  );
  return onCounter(
    [
      [0, 0.02, -0.015].map((x, i) => place({ at: [x, i * 0.082, 0], yaw: i * 20 }, tier)),
      route("-0.11 0.21 -0.03, 0 0.21 -0.08, 0.1 0.21 0, -0.03 0.22 0.07").map((at, i) =>
        place({ at, size: 0.14, roll: 10 - i * 8 }, paint(candled(0.9, false), EGG)),
      ),
      place(
        { at: [0.34, 0.19, 0.04], roll: -68, yaw: 50 },
        paint(wicker, lathe("0 0.07, 0.2 0.02, 0.2 -0.02, 0 -0.02", 0.004)),
      ),
      [0, 1].map((i) => place({ at: [-0.48, i * 0.082, 0.25], yaw: i * 30 }, tier)),
    ],
    [lamp([0.3, 0.5, -0.6], 0xffc890, 0.4), ...steam([0, 0.26, 0.05], 0.28, 4)],
    { at: [0.08, 0.46, -1.4] },
  );
}
