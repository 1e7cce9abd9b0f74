import {
  add,
  ball,
  box,
  chain,
  clouds,
  glowing,
  limb,
  type Material,
  mix,
  noise,
  type Parts,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  times,
  type Vec,
} from "../engine";
import { debris } from "../props/debris";
import { doorFrame } from "../props/doorway";
import { walker } from "../props/walker";
import { DOORLIGHT, gunmetal, halo } from "../recipe";
import { nowhere, stone } from "./stage";

const DOOR = { width: 1.6, height: 3 };
const BRICK: Vec = [0.42, 0.19, 0.22];

const masonry =
  (shade: number): Material =>
  ([x, y, z]) => ({
    color: rgb(0x74625e, (0.35 + shade * 0.5) * (0.4 + 1.2 * clouds(x * 9 + shade * 50, y * 9, z * 9))),
  });

/** A street wall, whole ahead of the Walker and peeling away brick by brick behind it. */
function breakingWall(): Parts {
  const next = random(21);
  return times(40, (row) =>
    times(44, (course) => {
      const [x, y] = [(course - 29.5 + (row % 2) / 2) * 0.44, 0.1 + row * 0.205];
      if (Math.abs(x) < DOOR.width / 2 + 0.1 && y < DOOR.height + 0.1) return [];
      const loose = smooth(0.9, 4.6, x + y * 0.42 - 0.8 + (noise(x, y) - 0.5) * 1.6);
      if (next() < loose * 0.8) return [];
      const tumble = (): number => next(-80, 80) * loose;
      const at = add([x, y, 0], [next(-0.2, 1), next(-0.2, 1.3), next(-2.2, 2)], loose);
      return place(
        { at, yaw: tumble(), pitch: tumble(), roll: tumble(), size: 1 - loose * next(0, 0.5) },
        paint(masonry(next()), box([0, 0, 0], BRICK)),
      );
    }),
  );
}

const chair = (): Parts =>
  paint(
    gunmetal,
    box([0, 0.45, 0], [0.44, 0.04, 0.44]),
    ...[-0.2, 0.2].flatMap((x) => [box([x, 0.22, -0.2], [0.04, 0.45, 0.04]), box([x, 0.48, 0.2], [0.04, 0.96, 0.04])]),
    ...[0.7, 0.9].map((y) => box([0, y, 0.2], [0.44, 0.09, 0.03])),
  );

const streetLamp = (): Parts => [
  paint(
    gunmetal,
    limb([0, 0, 0], [0, 0.7, 0], 0.09, 0.06),
    ...chain("0 0.7 0, 0 2.9 0, -0.08 3.15 0, -0.3 3.25 0, -0.5 3.15 0", 0.045, 0.025),
    ball([-0.52, 3.07, 0], [0.19, 0.08, 0.19]),
  ),
  paint(glowing(rgb(0xffa245, 9)), ball([-0.52, 2.99, 0], 0.07)),
];

/** The left half stays dark for the title and the menu. */
export function title(): Scene {
  return nowhere({
    accent: DOORLIGHT,
    view: { at: [-2.6, 0.9, -12.5], aim: [-2.15, 2.15, 0], fov: 36 },
    ambient: { color: rgb(0x56648a, 0.26), reach: 1 },
    fog: { ...halo(rgb(0x7d9cc4, 1.3), [0.45, 0.22], 0.6), depth: 38 },
    lamps: [
      { at: [0, 2, -0.3], aim: [0, 0.4, -4], cone: 80, color: rgb(DOORLIGHT, 12), size: 0.12, haze: 0.003 },
      { at: [0, 2.8, -0.3], aim: [-1, 0, -5], cone: 26, color: rgb(0xffc880, 60), size: 0.06 },
      { at: [0.3, 2, -1], color: rgb(0xffc080, 3), size: 0.2 },
      { at: [5, 5.5, 3], color: rgb(0x9cc0f0, 45), size: 0.15, haze: 0.0015 },
    ],
    motes: [{ count: 700, near: 4, far: 11, size: 0.004, streak: [0.02, 0.014, 0], glow: [0, 0, 0] }],
    props: [
      breakingWall(),
      paint(stone, box([-6.8, 4, 0.1], [12, 8.2, 0.2]), box([-0.9, 5.6, 0.1], [0.8, 5, 0.2])),
      place({ at: [0, 0, -0.05] }, doorFrame(stone, DOOR.width, DOOR.height, 0.17)),
      paint(
        ([x, y]) => ({
          color: [0, 0, 0],
          glow: mix(rgb(0xffc480, 1.3), rgb(DOORLIGHT, 3), smooth(1.8, 0, Math.hypot(x * 1.4, y - 1.4))),
        }),
        box([0, DOOR.height / 2, -0.14], [DOOR.width, DOOR.height, 0.02]),
      ),
      place({ at: [-0.46, 0, -2], yaw: -8, size: 1.12 }, walker()),
      place({ at: [2.35, 2.1, -1.4], roll: -28, yaw: 62, pitch: 14, size: 0.85 }, chair()),
      place({ at: [1.6, 0.9, -1.6], roll: -17 }, streetLamp()),
      debris(stone, 240, [2, 0.5, -1.8], [1.8, 1.2, 1.4], 0.2),
      debris(glowing(rgb(0xffb870, 1.4)), 130, [2, 2.6, -1], [1.9, 2.6, 1], 0.045),
    ],
  })();
}
