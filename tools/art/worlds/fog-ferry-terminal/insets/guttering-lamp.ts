import { box, cracks, limb, type Material, mirror, paint, place, rgb, type Scene, smooth } from "../../../engine";
import { lathe } from "../../../props/forms";
import { FOG, LAMP } from "../palette";
import { lampPost } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { rusted } from "../props/surfaces";

/** One pier lamp, leaning, with little left in it. */
export function gutteringLamp(): Scene {
  const panes: Material = ([x, y, z]) => ({
    color: rgb(0x101814),
    glow: rgb(
      LAMP,
      (0.05 + 5 * smooth(0.2, 0, Math.hypot(x + z * 0.5, y - 0.15)) ** 3) *
        smooth(0, 0.05, cracks(x * 6 + z * 5, y * 6)),
    ),
    gloss: 0.3,
  });
  const head = place(
    { at: [0.1, 2.75, 0], roll: -11, yaw: 28 },
    paint(panes, {
      ...box([0, 0.2, 0], [0.44, 0.4, 0.44], 0.01),
      distance: (x, y, z) => Math.max(Math.max(Math.abs(x), Math.abs(z)) - 0.12 - y * 0.2, -y, y - 0.4) * 0.95,
    }),
    paint(
      rusted(0x33423a, 12),
      ...[-1, 1].map((z) => mirror(limb([0.12, 0, z * 0.12], [0.2, 0.4, z * 0.2], 0.014))),
      box([0, 0.41, 0], [0.47, 0.035, 0.47]),
      lathe("0 0.42, 0.24 0.42, 0.07 0.55, 0.02 0.58, 0.035 0.62, 0 0.68"),
      lathe("0 -3, 0.045 -3, 0.035 -0.16, 0.07 -0.12, 0.04 -0.08, 0.17 0, 0 0"),
      limb([-0.3, -0.2, 0], [0.3, -0.2, 0], 0.014),
    ),
  );
  const others = [lampPost([-2.6, 1, 8], 0.3), lampPost([-2, 1.1, 14], 0.4)];
  return outdoors({
    camera: { at: [0, 2.65, -2.1], aim: [0, 2.98, 0], fov: 27, blur: 0.005 },
    fog: { depth: 10, color: fogBanks(0.9) },
    lights: [
      { at: [0.13, 2.93, 0], color: rgb(LAMP, 0.3), size: 0.14, haze: 0.025 },
      { at: [-0.6, 3.4, -0.8], color: rgb(FOG, 0.8), size: 0.1 },
      ...others.map(({ light }) => light),
    ],
    parts: [head, others.map(({ parts }) => parts)],
  });
}
