import {
  add,
  ball,
  box,
  type Light,
  type Material,
  noise,
  type Parts,
  paint,
  place,
  random,
  rgb,
  roughen,
  type Scene,
  smooth,
  stripe,
  times,
  type Vec,
} from "../../engine";
import { neon, steel, stuff } from "../../recipe";
import { AQUARIUM, CORAL, CYAN } from "./palette";
import { coral, kelp, navy, orange, shark, shoal, tentacle, whale } from "./props/life";
import { bubbles, dappled, depths, jet, sand } from "./props/water";

const RIBS = times(9, (i) => 3.4 + i * 2.7);

const walkway: Material = dappled(
  ([x, , z]) => ({ color: rgb(0x101c60, smooth(0, 0.02, Math.min(stripe(x, 0.8), stripe(z, 0.8)))), gloss: 0.8 }),
  1.5,
  0.45,
);

function reef(side: number): Parts {
  const next = random(side + 4),
    boulder = stuff(dappled(navy, 1.6, 0.4));
  return times(11, (i) => {
    const at: Vec = [side * next(3.5, 5.4), next(-0.4, 0.1), 5.5 + i * 1.1];
    return [
      boulder.shape(roughen(ball(at, [1, next(0.6, 1.1), 0.9]), 0.4, [2, 2, 2])),
      i % 3 === 2
        ? kelp(add(at, [side * 1.5, 0, 1]), next(3, 5), i, navy)
        : place({ at: add(at, [0, 0.6, -0.4]), size: next(0.6, 1.2) }, coral([0, 0, 0], 90, 4, i + 2)),
    ];
  });
}

/** The sea on the wrong side of the glass. */
const breach = (): Parts => [
  jet("-2.5 2.9 3.4", "-1.3 2.2 2.6", 0.22, 2.1, 30),
  jet("2.7 2.4 3.4", "1.4 2 2.6", 0.22, 1.9, 31),
  tentacle("-2.2 0 1.8, -1.5 0.3 1.8, -1.9 1.1 1.8, -1.8 1.9 1.8, -1.3 2 1.8, -1.3 1.6 1.8, -1.55 1.65 1.8", 0.2),
  tentacle("2.4 3.2 2, 1.8 2.7 2, 1.1 3 2, 0.5 2.9 2, 0.6 2.55 2, 0.85 2.65 2", 0.2),
  tentacle("2.3 0.2 1.7, 1.5 0.5 1.7, 0.9 0.2 1.7, 0.4 0.35 1.7, 0.55 0.65 1.7", 0.17),
  [-1.7, -1, 1.2, 1.7].map((x, i) => bubbles([x, 0.2, 1.5], 2.6, 0.07, 20 + i)),
];

/** The glass tunnel serves the backdrop and, once it is `flooding`, its intrusion overlay. */
export function aquariumBackdrop(flooding = false): Scene {
  return {
    palette: AQUARIUM,
    camera: { at: [0, 1.4, -1.2], aim: [0, 1.9, 10], fov: 52 },
    ambient: { color: rgb(0x3070ff, 0.5), reach: 1 },
    fog: {
      depth: 21,
      color: (way) =>
        add(
          depths(0.4)(way),
          rgb(CYAN, 0.3),
          smooth(0.2, 0.6, Math.abs(way[0])) *
            smooth(-0.15, 0.25, way[1]) *
            noise((way[0] / (1.4 - way[1])) * 22 + 30, 3),
        ),
    },
    lights: [
      { at: [2, 20, 8], color: rgb(CYAN, 1.3), size: 1, sun: true },
      ...[-1, 1].map(
        (side): Light => ({
          at: [side * 2.2, 1.8, flooding ? 0.4 : 4],
          color: rgb(0xffe0c0, flooding ? 2.5 : 5),
          size: 0.2,
        }),
      ),
    ],
    motes: [{ count: 300, near: 2, far: 12, size: 0.006, streak: [0, 0.01, 0], glow: rgb(CYAN, 0.6) }],
    parts: [
      paint(sand, box([0, -0.8, 30], [90, 1, 90])),
      paint(walkway, box([0, -0.25, 20], [5.6, 0.5, 50])),
      RIBS.map((z) => navy.disc([[0, 0.7, z]], 3.05, 0.16, 2.93)),
      [-1, 1].map((side) => [
        reef(side),
        steel.rod(
          [
            [side * 2.45, 0.8, 0],
            [side * 2.45, 0.8, 26],
          ],
          0.025,
        ),
        RIBS.map((z) => [
          navy.rod(
            [
              [side * 2.45, 0, z],
              [side * 2.45, 0.8, z],
            ],
            0.025,
          ),
          neon(CORAL, 3).ball([[side * 2.45, 0.1, z - 0.06]], 0.04),
        ]),
      ]),
      place({ at: [-3.9, 3.3, 7], yaw: 180, roll: 8, size: 1.35 }, shark()),
      place({ at: [4.5, 7, 13], roll: -10, size: 2.6 }, whale(navy)),
      shoal([4.4, 2.7, 7], [1.5, 0.8, 1], 0.3, 44, orange),
      shoal([-4, 6.5, 12], [3.5, 1.2, 1], 0.4, 60, navy),
      flooding ? breach() : [],
    ],
  };
}
