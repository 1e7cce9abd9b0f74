import {
  ball,
  clouds,
  cracks,
  limb,
  type Material,
  matte,
  paint,
  place,
  rgb,
  type Scene,
  smooth,
} from "../../../engine";
import { lathe } from "../../../props/forms";
import { YOLK } from "../palette";
import { EGG } from "../props/egg";
import { brass, used } from "../props/materials";
import { lamp, onCounter } from "../props/stage";

export function centuryEgg(): Scene {
  const glaze: Material = ([x, y]) => {
    const frost = smooth(0.05, 0, cracks(x * 9, y * 9)) * smooth(0.42, 0.6, clouds(x * 5, y * 5));
    return {
      color: rgb(0x1a120c),
      glow: rgb(YOLK, frost * 1.6 + 0.03 * smooth(0.5, 0, Math.hypot(x, y - 0.4))),
      gloss: 0.7,
    };
  };
  const jar = lathe("-0.05 0, 0.1 0, 0.17 0.12, 0.19 0.24, 0.15 0.33, 0.1 0.36, 0.12 0.39, -0.05 0.39", 0.006);
  return onCounter(
    [
      paint(used(0x6a2f9a, 20), ball([0.04, 0.04, -0.04], [0.24, 0.055, 0.2])),
      paint(brass, ...[-0.2, 0.28].map((x) => limb([x, 0.04, -0.06], [x * 1.22, 0.012, -0.1], 0.008, 0.02))),
      place({ at: [0.04, 0.07, -0.04], size: 0.36, roll: -5 }, paint(glaze, EGG)),
      place(
        { at: [-0.38, 0, 0.3] },
        paint(used(0x7a5636, 12, 0.2), jar),
        paint(matte(rgb(0xc02416)), ball([0, 0.39, 0], [0.135, 0.04, 0.135])),
      ),
    ],
    [lamp([0.45, 0.55, -0.55], 0xffc890, 0.4), lamp([0.06, 0.27, 0.28], YOLK, 0.16, 0.08)],
  );
}
