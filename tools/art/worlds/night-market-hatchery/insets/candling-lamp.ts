import { ball, disc, type Material, paint, place, rgb, type Scene, stripe } from "../../../engine";
import { lathe } from "../../../props/forms";
import { AMBER, YOLK } from "../palette";
import { candled, EGG } from "../props/egg";
import { brass } from "../props/materials";
import { lamp, onCounter } from "../props/stage";

export function candlingLamp(): Scene {
  const body = lathe(
    "-0.05 0, 0.15 0, 0.14 0.02, 0.05 0.04, 0.035 0.07, 0.1 0.11, 0.11 0.15, 0.07 0.18, -0.05 0.18",
    0.004,
  );
  const glass: Material = ([x, y, z]) =>
    stripe(Math.atan2(z, x), 0.6) < 0.06
      ? { color: [0, 0, 0] }
      : { color: [0, 0, 0], glow: rgb(0xffe6b0, 2.6 - (y - 0.18) * 8) };
  const cone = lathe("0.1 0.34, 0.105 0.34, 0.05 0.41, 0.02 0.42, 0.02 0.41", 0.004);
  return onCounter(
    [
      place(
        { at: [-0.2, 0, 0.04] },
        paint(brass, body, cone, disc([0, 0.46, 0], 0.045, 0.01, 0.035), disc([-0.13, 0.14, 0], 0.055, 0.014, 0.042)),
        paint(glass, ball([0, 0.26, 0], [0.085, 0.1, 0.085])),
      ),
      place(
        { at: [0.19, 0, -0.06] },
        paint(brass, lathe("-0.02 0, 0.08 0, 0.02 0.03, 0.02 0.07, 0.09 0.13, -0.02 0.13", 0.003)),
      ),
      place({ at: [0.19, 0.1, -0.06], size: 0.3 }, paint(candled(), EGG)),
    ],
    [
      lamp([-0.18, 0.26, -0.14], YOLK, 0.05, 0.05),
      { ...lamp([-0.08, 0.26, 0.02], YOLK, 0.07, 0.9), aim: [0.19, 0.25, -0.06], cone: 32 },
      lamp([0.2, 0.3, -0.6], AMBER, 0.12),
    ],
  );
}
