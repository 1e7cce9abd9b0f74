import {
  add,
  ball,
  blend,
  box,
  carve,
  limb,
  matte,
  paint,
  place,
  random,
  rgb,
  roughen,
  type Scene,
  times,
  type Vec,
} from "../../../engine";
import { MAGENTA } from "../palette";
import { clump, gleam } from "../props/fungus";
import { cloth, enamel, moldy } from "../props/materials";
import { closeUp } from "../props/stage";

/** A dryer screen, half peeled of a fleece that has come alive. */
export function lintTrap(): Scene {
  const bars = [
    ...times(19, (i) => box([i * 0.028 - 0.252, 0.18, 0], [0.004, 0.3, 0.003])),
    ...times(11, (i) => box([0, 0.04 + i * 0.028, 0], [0.54, 0.004, 0.003])),
  ];
  const fleece = roughen(
    blend(
      0.05,
      ball([0.13, 0.15, -0.01], [0.17, 0.15, 0.04]),
      limb([-0.05, 0.05, -0.05], [0.07, 0.29, -0.05], 0.05, 0.04),
      ball([0.22, 0.03, -0.08], [0.16, 0.06, 0.09]),
    ),
    0.05,
    [30, 30, 30],
  );
  const next = random(7);
  const fibres = times(500, () => {
    const [angle, r] = [next(0, 6.28), Math.sqrt(next())];
    const root: Vec = [0.13 + Math.cos(angle) * r * 0.19, 0.15 + Math.sin(angle) * r * 0.16, next(-0.1, -0.03)];
    return limb(root, add(root, [next(-1, 1), next(-1, 1), next(-1, 0)], 0.035), 0.0012);
  });
  const screen = place(
    { yaw: -18, pitch: 12, roll: 3 },
    paint(
      enamel(0xe8ecdc),
      carve(box([0, 0.18, 0], [0.6, 0.36, 0.03], 0.014), box([0, 0.18, 0], [0.53, 0.29, 0.2], 0.04)),
      carve(box([0, 0.385, 0], [0.26, 0.09, 0.03], 0.014), box([0, 0.385, 0], [0.19, 0.036, 0.2], 0.017)),
    ),
    paint(matte(rgb(0xa8b8b4)), ...bars),
    paint(moldy(cloth(0xe0b8e0), 0.3, 10), fleece),
    paint(matte(rgb(0xf0d0ec)), ...fibres),
    clump([0.17, 0.19, -0.06], 0.15, MAGENTA, 5),
  );
  return closeUp(
    screen,
    [{ at: [-0.6, 0.6, -0.6], color: rgb(0xfff0e8, 0.7), size: 0.1 }, gleam([-0.15, 0.2, 0.35], 0xffb866, 0.07, 0.15)],
    { aim: [0, 0.21, 0], at: [0.05, 0.34, -1.3] },
  );
}
