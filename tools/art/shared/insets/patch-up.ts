import {
  box,
  chain,
  clouds,
  cutout,
  disc,
  type Material,
  noise,
  paint,
  place,
  profile,
  rgb,
  route,
  type Scene,
  stripe,
} from "../../engine";
import { iron } from "../../props/materials";
import { halo, nowhere } from "../stage";

const GREEN = 0x4fe05a;

/** A dented first-aid tin and a roll of gauze. */
export function patchUp(): Scene {
  const tin: Material = ([x, y, z]) => {
    const [a, b] = [Math.abs(x), Math.abs(y - 0.19)];
    if (z < -0.07 && Math.max(a, b) < 0.115 && Math.min(a, b) < 0.038)
      return { color: rgb(0x128a2a), glow: rgb(0x10c030, 0.22) };
    const chipped =
      clouds(x * 40, y * 40, z * 40) + Math.max(a - 0.2, b - 0.13, 0) * 3 > 0.76 || Math.abs(z + 0.02) < 0.004;
    return { color: chipped ? rgb(0x2a2622) : rgb(0xd8d2c2, 0.3 + clouds(x * 8, y * 5)), gloss: 0.3 };
  };
  const gauze: Material = ([x, y, z]) => ({
    color: rgb(
      0xf0e8d6,
      z < -0.058 && stripe(Math.hypot(x, y - 0.085), 0.016) < 0.003
        ? 0.35
        : 0.7 + 0.3 * noise(x * 200, y * 200, z * 200),
    ),
  });
  return nowhere(GREEN, {
    camera: { at: [0, 0.34, -1.3], aim: [0, 0.2, 0], fov: 28 },
    fog: { ...halo(rgb(GREEN, 0.36), [-0.05, -0.04]), depth: 5 },
    lights: [
      { at: [-0.9, 1, -0.45], aim: [0, 0.15, 0], cone: 30, color: rgb(0xfff4e4, 2), size: 0.1 },
      { at: [0.6, 0.8, 0.8], color: rgb(GREEN, 1.2), size: 0.1 },
      { at: [-0.15, 0.19, -0.2], color: rgb(GREEN, 0.012), size: 0.04, haze: 0.1 },
    ],
    motes: [{ count: 60, near: 0.9, far: 2, size: 0.002, streak: [0, 0.008, 0], glow: rgb(GREEN, 0.9) }],
    parts: [
      place(
        { at: [-0.1, 0, 0.04], yaw: 22 },
        paint(tin, box([0, 0.185, 0], [0.52, 0.37, 0.17], 0.035)),
        paint(
          iron,
          ...chain(route("-0.09 0.36 0, -0.07 0.425 0, 0.07 0.425 0, 0.09 0.36 0"), 0.012),
          ...[-0.17, 0.17].map((x) => box([x, 0.355, -0.05], [0.04, 0.05, 0.08], 0.008)),
        ),
      ),
      place(
        { at: [0.25, 0, -0.1], yaw: 28 },
        paint(
          gauze,
          disc([0, 0.085, 0], 0.085, 0.12, 0.022),
          cutout(
            profile(
              "0.02 0.168, 0.075 0.13, 0.12 0.03, 0.17 0.012, 0.22 0.025, 0.3 0, 0.22 0.02, 0.17 0.007, 0.115 0.027, 0.07 0.127",
            ),
            0.11,
            0.002,
          ),
        ),
      ),
    ],
  });
}
