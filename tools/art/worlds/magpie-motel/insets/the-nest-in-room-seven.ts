import {
  ball,
  box,
  chain,
  matte,
  paint,
  place,
  random,
  rgb,
  route,
  type Scene,
  times,
  type Vec,
} from "../../../engine";
import { GOLD } from "../palette";
import { coin, doorKey, glint, ring } from "../props/loot";
import { feather } from "../props/magpie";
import { faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

export function theNestInRoomSeven(): Scene {
  const next = random(9);
  const twigs = times(170, (i) => {
    const [turn, y] = [next(0, 6.28), next(0.01, 0.17)];
    const point = (step: number): Vec => {
      const reach = 0.2 + y * 0.7 + next(-0.02, step === 3 ? 0.09 : 0.02);
      return [Math.cos(turn + step * 0.3) * reach, y + next(-0.025, 0.025), Math.sin(turn + step * 0.3) * reach];
    };
    return paint(i % 17 ? matte(rgb(0x8a5a30, next(0.3, 1.2))) : gold, ...chain(times(4, point), 0.007, 0.004));
  });
  return lobby(
    [
      place(
        { at: [-0.1, 0, 0] },
        twigs,
        paint(gold, ball([0, 0.13, 0], [0.24, 0.09, 0.24])),
        times(44, (i) => {
          const [x, z] = [next(-0.19, 0.19), next(-0.17, 0.17)];
          return place(
            {
              at: [x, 0.28 - Math.hypot(x, z) * 0.42, z],
              pitch: next(10, 80),
              roll: next(0, 360),
              yaw: next(-40, 40),
              size: 0.075,
            },
            i % 6 ? coin() : ring(),
          );
        }),
        place({ at: [-0.17, 0.41, 0], roll: 24, size: 0.22 }, doorKey()),
        place({ at: [0.1, 0.22, 0.05], roll: 62, size: 0.28 }, feather()),
        glint([0.02, 0.31, -0.15], 0.06),
        glint([-0.2, 0.24, -0.22], 0.035),
      ),
      place(
        { at: [0.5, 0, 0.35], yaw: 24 },
        paint(faded(0xb03426, 6), box([0, 0.5, 0], [0.5, 1.4, 0.04], 0.01)),
        place(
          { at: [-0.05, 0.3, -0.03] },
          paint(gold, ...chain(route("-0.07 0.11 0, 0.07 0.11 0, -0.02 -0.11 0"), 0.02)),
        ),
      ),
    ],
    { at: [0, 0.48, -1.35], aim: [0, 0.22, 0] },
    [{ at: [-0.1, 0.36, -0.05], color: rgb(GOLD, 0.05), size: 0.03, haze: 0.06 }],
  );
}
