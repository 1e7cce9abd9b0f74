import {
  ball,
  chain,
  clouds,
  cutout,
  disc,
  glowing,
  limb,
  type Material,
  paint,
  place,
  profile,
  rgb,
  type Scene,
  times,
  type Vec,
} from "../../engine";
import { DOORLIGHT, halo, nowhere } from "../stage";

const VIOLET = 0xa95cff;

/** A key hangs in the air while a doorway draws itself behind it. */
export function summonDoor(): Scene {
  const brass: Material = ([x, y, z]) => ({ color: rgb(0xe8c070, 0.3 + clouds(x * 14, y * 14, z * 14)), gloss: 0.4 });
  const arch = times(
    15,
    (i): Vec => [-0.62 * Math.cos((i * Math.PI) / 14), 1.5 + 0.62 * Math.sin((i * Math.PI) / 14), 0],
  );
  const sketch = [
    ...chain([[-0.62, 0, 0], ...arch, [0.62, 1.2, 0]], 0.022),
    ...times(6, (i) => ball([0.62, 1.05 - i * 0.18, 0], 0.03 - i * 0.003)),
  ];
  return nowhere(VIOLET, {
    fog: halo(rgb(VIOLET, 0.75), [0.08, 0.08], 0.48),
    lights: [
      { at: [0.5, 1.3, 0.9], color: rgb(VIOLET, 4), size: 0.2, haze: 0.02 },
      { at: [-0.5, 2, -1.9], aim: [0, 0.9, -1], cone: 50, color: rgb(DOORLIGHT, 2.4), size: 0.1 },
    ],
    motes: [{ count: 240, near: 3, far: 6, size: 0.007, streak: [0, 0.03, 0], glow: rgb(VIOLET, 1.6) }],
    parts: [
      place({ at: [0.55, 0, 1.2], yaw: 20 }, paint(glowing(rgb(0xc08aff, 6)), ...sketch)),
      place(
        { at: [-0.1, 0.85, -1], yaw: -16, roll: 10 },
        paint(
          brass,
          disc([-0.66, 0, 0], 0.27, 0.07, 0.165),
          ...[1.6, 3.14, 4.68].map((angle) => ball([-0.66 + Math.cos(angle) * 0.29, Math.sin(angle) * 0.29, 0], 0.055)),
          limb([-0.42, 0, 0], [0.85, 0, 0], 0.045),
          ...[-0.33, -0.24, 0.36].map((x) => ball([x, 0, 0], [0.03, 0.08, 0.08])),
          cutout(
            profile("0.48 0, 0.48 -0.29, 0.57 -0.29, 0.57 -0.17, 0.67 -0.17, 0.67 -0.29, 0.78 -0.29, 0.78 0"),
            0.04,
            0.006,
          ),
        ),
      ),
    ],
  });
}
