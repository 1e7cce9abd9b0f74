import {
  box,
  glowing,
  limb,
  type Material,
  outline,
  paint,
  place,
  profile,
  random,
  rgb,
  type Scene,
  times,
} from "../../../engine";
import { iron } from "../../../props/materials";
import { GOLD, NEON, SHEEN } from "../palette";
import { crownCap } from "../props/loot";
import { faded } from "../props/materials";
import { walkway } from "../props/stage";

export function jammedSodaMachine(): Scene {
  const next = random(2);
  const bottle = outline(
    profile("-0.11 -0.3, 0.11 -0.3, 0.11 0.04, 0.04 0.18, 0.04 0.32, -0.04 0.32, -0.04 0.18, -0.11 0.04"),
  );
  const panel: Material = ([x, y]) => {
    const pale =
      bottle(x + 0.14 - (y - 1.15) * 0.25, y - 1.15) < 0 !== Math.abs(y - 1.02 - Math.sin(x * 7) * 0.05) < 0.035;
    return { color: [0, 0, 0], glow: pale ? rgb(0xfff0d0, 1.3) : rgb(NEON, 0.9) };
  };
  return walkway(
    [
      place(
        { at: [0, 0, -0.55], yaw: 14, roll: -6 },
        paint(faded(0xc02a1c, 5, 0.4), box([0, 0.84, 0], [1.05, 1.56, 0.6], 0.06)),
        paint(panel, box([-0.14, 1.14, -0.3], [0.62, 0.78, 0.02])),
        paint(iron, box([0.34, 1.14, -0.3], [0.22, 0.78, 0.02]), box([-0.05, 0.5, -0.3], [0.66, 0.24, 0.02])),
        times(5, (i) =>
          paint(glowing(rgb(i % 2 ? SHEEN : GOLD, 1.6)), box([0.34, 1.42 - i * 0.14, -0.31], [0.14, 0.07, 0.02])),
        ),
        place(
          { at: [-0.15, 0.47, -0.38], roll: -60 },
          paint(
            glowing(rgb(0x48d060, 0.6)),
            limb([0, 0, 0], [0, 0.16, 0], 0.06),
            limb([0, 0.16, 0], [0, 0.36, 0], 0.04, 0.022),
          ),
        ),
      ),
      times(6, (i) =>
        place(
          {
            at: [0.4 + i * 0.17, 0.55 + Math.sin(i * 0.65) * 0.3 + next(-0.1, 0.1), -1.1],
            yaw: next(-40, 40),
            pitch: next(-30, 50),
            size: 0.16,
          },
          crownCap(i % 2 ? 0xe0a020 : 0xe0301e),
        ),
      ),
    ],
    { at: [-0.1, 0.95, -4.2], aim: [0.05, 1, -0.6], fov: 28 },
    [{ at: [-0.2, 1, -1.3], color: rgb(NEON, 0.5), size: 0.2, haze: 0.01 }],
  );
}
