import {
  blend,
  box,
  disc,
  limb,
  type Material,
  matte,
  mix,
  noise,
  paint,
  place,
  rgb,
  roughen,
  type Scene,
  smooth,
  stripe,
} from "../../../engine";
import { ACID, MAGENTA } from "../palette";
import { hoop } from "../props/machines";
import { closeUp } from "../props/stage";

/** A roller leaves a clean stripe across a spore-dusted jersey. */
export function lintRoller(): Scene {
  const dusted =
    (under: Material, isClean: (x: number, z: number) => boolean): Material =>
    (p, n) => {
      const speck = smooth(0.45, 0.9, noise(p[0] * 45, p[1] * 45, p[2] * 45)) ** 3;
      const hue = noise(p[0] * 5, p[1] * 5, p[2] * 5) > 0.65 ? ACID : MAGENTA;
      return isClean(p[0], p[2]) ? under(p, n) : { ...under(p, n), glow: rgb(hue, 0.025 + speck * 0.6) };
    };
  const knit: Material = ([x]) => ({ color: rgb(0x27406a, 0.55 + 14 * stripe(x, 0.04)) });
  const sticky: Material = (p) => ({
    color: mix(rgb(0xf2ecd8), rgb(MAGENTA), smooth(0.55, 0.75, noise(p[0] * 70, p[1] * 70, p[2] * 70))),
  });
  const grip = matte(rgb(0xf08a24), 0.4);
  return closeUp(
    place(
      { yaw: 24 },
      paint(
        dusted(knit, (x, z) => x > -0.31 && x < 0.03 && z < 0.05),
        roughen(box([0, 0, 0], [3, 0.06, 2.6]), 0.025, [5, 1, 7]),
      ),
      place(
        { at: [-0.14, 0.115, 0], yaw: 90 },
        paint(sticky, disc([0, 0, 0], 0.085, 0.32)),
        paint(grip, disc([0, 0, 0.17], 0.06, 0.025), disc([0, 0, -0.165], 0.06, 0.02)),
      ),
      paint(
        grip,
        blend(
          0.03,
          limb([0.04, 0.115, 0], [0.16, 0.115, 0], 0.02),
          limb([0.16, 0.115, 0], [0.33, 0.115, 0], 0.026, 0.036),
        ),
      ),
      place({ at: [0.39, 0.115, 0], pitch: 50 }, paint(grip, hoop(0.035, 0.013))),
    ),
    [{ at: [0.5, 0.7, -0.5], color: rgb(0xfff0d8, 0.5), size: 0.1 }],
    { at: [0.1, 0.85, -0.9], aim: [0.05, 0.1, 0] },
  );
}
