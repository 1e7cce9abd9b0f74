import {
  ball,
  blend,
  box,
  limb,
  type Material,
  matte,
  paint,
  place,
  rgb,
  roughen,
  type Scene,
  stripe,
} from "../../../engine";
import { drum } from "../../../props/forms";
import { LANTERN } from "../palette";
import { broken, shell } from "../props/egg";
import { lacquer, used } from "../props/materials";
import { lamp, onCounter } from "../props/stage";

export function bailiffChick(): Scene {
  const down = used(0xf6c838, 60);
  const sides = [-1, 1];
  const chick = place(
    { at: [-0.04, 0, 0], yaw: -22 },
    paint(
      down,
      roughen(blend(0.05, ball([0, 0.16, 0], 0.115), ball([0, 0.29, -0.02], 0.092)), 0.018, [70, 50, 70]),
      ...sides.map((side) => limb([side * 0.1, 0.2, 0], [side * 0.18, 0.2 + side * 0.04, -0.04], 0.04, 0.018)),
    ),
    paint(matte(rgb(0xff6a14)), limb([0, 0.28, -0.1], [0, 0.262, -0.165], 0.024, 0.002)),
    paint(
      lacquer,
      ...sides.flatMap((side) => [
        ball([side * 0.042, 0.305, -0.098], 0.013),
        limb([side * 0.016, 0.316, -0.113], [side * 0.068, 0.338, -0.085], 0.006),
      ]),
    ),
    place(
      { at: [0, 0.355, -0.015], roll: 8 },
      paint(used(0x20242a), drum(0.115, 0, 0.008), ball([0, 0.025, 0], [0.075, 0.075, 0.075])),
      paint(matte(rgb(LANTERN)), drum(0.078, 0.008, 0.028)),
    ),
    place({ size: 0.37 }, paint(shell(), broken(0.3))),
  );
  const writ: Material = ([x, y]) => ({
    color: rgb(
      Math.hypot(x - 0.02, y + 0.06) < 0.022
        ? LANTERN
        : stripe(y, 0.022) < 0.003 && Math.abs(x) < 0.045 && y > -0.03
          ? 0x30281e
          : 0xeadcb8,
    ),
  });
  return onCounter(
    [
      chick,
      place({ at: [0.2, 0.25, -0.01], roll: -12 }, paint(writ, box([0, 0, 0], [0.13, 0.2, 0.003]))),
      place({ at: [-0.12, 0.1, 0.04], size: 0.3, roll: 100 }, paint(shell(), broken(0.55, -1))),
    ],
    [lamp([0.35, 0.4, -0.6], 0xffc890, 0.42)],
    { at: [0.08, 0.3, -1.3], aim: [0, 0.24, 0] },
  );
}
