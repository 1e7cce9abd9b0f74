import {
  ball,
  chain,
  disc,
  limb,
  type Material,
  paint,
  place,
  rgb,
  type Scene,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { iron } from "../../../props/materials";
import { glint, links } from "../props/loot";
import { perched } from "../props/magpie";
import { gold } from "../props/materials";
import { lobby } from "../props/stage";

export function goldWatch(): Scene {
  const dial: Material = ([x, y]) => {
    const r = Math.hypot(x, y);
    const mark = r > 0.115 && r < 0.15 && stripe(Math.atan2(y, x), Math.PI / 6) * r < 0.005;
    return mark ? { color: rgb(0x201810) } : { color: rgb(0xf4e8cc, 0.7), glow: rgb(0xffe0a8, 0.12) };
  };
  return lobby(
    [
      place(
        { at: [0.08, 0.205, 0], yaw: 18, roll: 32, pitch: 8 },
        paint(
          gold,
          ...chain(
            times(33, (i): Vec => [Math.cos(i / 5.093) * 0.18, Math.sin(i / 5.093) * 0.18, 0]),
            0.024,
          ),
          limb([0, 0.2, 0], [0, 0.235, 0], 0.018, 0.026),
          disc([0, 0.275, 0], 0.05, 0.014, 0.037),
        ),
        paint(dial, disc([0, 0, 0], 0.175, 0.02)),
        paint(
          iron,
          limb([0, 0, -0.016], [0.085, 0.09, -0.016], 0.008, 0.003),
          limb([0, 0, -0.016], [-0.065, 0.045, -0.016], 0.01, 0.004),
          ball([0, 0, -0.016], 0.014),
        ),
      ),
      links([-0.09, 0.46, 0.03], [-0.7, 0.42, 0.1], 0.24, 0.026),
      place({ at: [0.82, 0, 0.4], yaw: 172, size: 0.75 }, perched()),
      glint([0.21, 0.33, -0.1], 0.085),
      glint([-0.36, 0.21, 0], 0.035),
    ],
    { aim: [0, 0.24, 0] },
  );
}
