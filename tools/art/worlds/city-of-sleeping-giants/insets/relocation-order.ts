import {
  ball,
  box,
  chain,
  clouds,
  disc,
  type Material,
  matte,
  noise,
  outline,
  type Parts,
  paint,
  place,
  profile,
  rgb,
  route,
  type Scene,
  scale,
  stripe,
} from "../../../engine";
import { iron } from "../../../props/materials";
import { BONE, LAMPLIGHT } from "../palette";
import { brass, timber } from "../props/materials";
import { plaza } from "../props/plaza";

const HOME = outline(
  profile(
    "-0.44 -0.12, -0.44 0.12, -0.52 0.12, -0.27 0.35, -0.02 0.12, -0.1 0.12, -0.1 -0.12, -0.21 -0.12, -0.21 0.05, -0.33 0.05, -0.33 -0.12",
  ),
);
const ARROW = outline(profile("0.04 0.03, 0.04 0.16, 0.28 0.16, 0.28 0.3, 0.54 0.095, 0.28 -0.11, 0.28 0.03"));

const notice: Material = ([x, y]) => {
  const written =
    y < -0.2 &&
    y > -0.55 &&
    x > -0.5 &&
    x < 0.15 &&
    stripe(y, 0.09) < 0.016 &&
    noise(x * 16, Math.round(y / 0.09)) > 0.25;
  if (ARROW(x, y) < 0 || (Math.abs(y - 0.51) < 0.06 && Math.abs(x) < 0.54)) return { color: rgb(0xd01858) };
  return { color: written || HOME(x, y) < 0 ? rgb(0x1e1648) : scale(BONE, 0.6 + 0.6 * clouds(x * 5, y * 5)) };
};

const suitcase = (hex: number): Parts => [
  paint(
    ([x, y]) => ({ color: rgb(Math.abs(Math.abs(x) - 0.3) < 0.04 ? 0x2a1a18 : hex, 0.1 + 1.6 * clouds(x * 9, y * 9)) }),
    box([0, 0.3, 0], [1.05, 0.6, 0.36], 0.06),
  ),
  paint(brass, ...chain(route("-0.15 0.6 0, -0.12 0.72 0, 0.12 0.72 0, 0.15 0.6 0"), 0.025)),
];

/** A sealed notice to leave home hangs on a barred door, above packed cases. */
export function relocationOrder(): Scene {
  const planks: Material = ([x, y]) => ({
    color: rgb(0x3a2c6a, (0.3 + clouds(x * 20, y * 2)) * (stripe(x, 0.3) < 0.012 ? 0.2 : 1)),
  });
  return plaza({
    accent: 0xd07fc8,
    lights: [{ at: [0.1, 1.9, -0.9], color: rgb(LAMPLIGHT, 1.1), size: 0.1, haze: 0.01 }],
    camera: { at: [0.3, 1, -4.2], aim: [0.1, 0.98, 0], fov: 26 },
    parts: [
      place(
        { at: [-0.5, 1, 0], yaw: -14 },
        paint(planks, box([-0.6, 0, 0.1], [3, 4, 0.1])),
        paint(timber, box([-0.6, 0.4, 0.03], [3.1, 0.17, 0.05]), box([-0.6, -0.45, 0.03], [3.1, 0.17, 0.05])),
        place(
          { at: [0, -0.05, -0.03], roll: 5, size: 1.05 },
          paint(notice, box([0, 0, 0], [1.24, 1.34, 0.01])),
          paint(
            matte(rgb(0xd01858), 0.4),
            disc([0.38, -0.38, 0], 0.15, 0.04),
            disc([0.38, -0.38, 0], 0.11, 0.09, 0.08),
          ),
          paint(iron, ball([0, 0.62, -0.01], 0.03)),
        ),
      ),
      place({ at: [1.2, 0, 0.2], yaw: 20, size: 1.1 }, suitcase(0x1c7a68)),
      place({ at: [1.2, 0.66, 0.1], yaw: 8, size: 0.85 }, suitcase(0xb8743a)),
    ],
  });
}
