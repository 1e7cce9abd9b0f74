import {
  add,
  ball,
  box,
  clouds,
  cracks,
  hash,
  limb,
  type Material,
  mix,
  noise,
  type Parts,
  paint,
  place,
  ramp,
  rgb,
  roughen,
  type Scene,
  scale,
  smooth,
  stripe,
  times,
  type Vec,
} from "../../engine";
import { doorFrame, doorLeaf } from "../../props/doorway";
import { DOORLIGHT, gunmetal, NEUTRAL } from "../../recipe";
import { stone } from "../../shared/stage";

const bend = (z: number): number => Math.sin(z * 0.11) * z * 0.09;

/** Where each doorway stands, and the light of the world behind it. */
const DOORWAYS: [x: number, z: number, hex: number][] = [
  [-4.7, 9.5, 0xffb060],
  [5.4, 11, 0x70d0ff],
  [-6.8, 19, 0xff68b0],
  [8, 23, 0x70f0b0],
  [-9.3, 36, 0xa888ff],
  [11.5, 44, 0xff7050],
  [-7.5, 56, 0xffe0a0],
  [8, 66, DOORLIGHT],
];

const flags: Material = ([x, , z]) => {
  const wear = clouds(x * 3, z * 3);
  return { color: rgb(0x7a808c, (0.2 + wear) * smooth(0, 0.09, cracks(x * 1.9, z * 1.9))), gloss: 0.25 * wear };
};

const water: Material = ([x, , z]) => ({ color: rgb(0x101c2c), gloss: 0.8 + 0.17 * noise(x * 0.5, z * 4) });

function doorway(x: number, z: number, hex: number): Parts {
  const beyond: Material = ([u, v]) => ({
    color: [0, 0, 0],
    glow: mix(rgb(hex, 0.6), rgb(0xfff4e0, 2), smooth(1.3, 0, Math.hypot(u * 1.8, v - 0.8)) * clouds(u * 2, v * 3 + z)),
  });
  return [
    place(
      { at: [x, 0.3, z], yaw: Math.sign(x) * 24, size: 1.25 },
      doorFrame(stone, 1, 2.1, 0.13),
      paint(beyond, box([0, 1.05, 0.08], [1, 2.1, 0.02])),
      place({ at: [Math.sign(x) * 0.52, 0, -0.14], yaw: x < 0 ? 128 : 52 }, doorLeaf(stone)),
      paint(flags, box([0, -0.08, -0.1], [1.8, 0.16, 1]), box([0, -0.2, -0.3], [2.3, 0.16, 1.6])),
    ),
    times(4, (i) =>
      paint(
        flags,
        roughen(ball([x + (bend(z) - x) * (0.26 + i * 0.13), 0, z - 1.1 - i * 0.2], [0.3, 0.09, 0.35]), 0.1, [3, 3, 3]),
      ),
    ),
  ];
}

/** Stars over the last of a dusk, `gain` times as bright as the road's. */
export const starlit =
  (gain = 1) =>
  ([x, y]: Vec): Vec => {
    const river = smooth(0.24, 0, Math.abs(y - 0.33 - x * 0.35)) * clouds(x * 9, y * 9, 0, 5) ** 3;
    const [u, v] = [x * 150, y * 150];
    const star =
      hash(Math.round(u), Math.round(v)) ** 70 *
      smooth(0.24, 0.05, Math.hypot(stripe(u, 1), stripe(v, 1))) *
      smooth(0.03, 0.2, y);
    const air = ramp(
      [rgb(0x6a8ca0), rgb(0x2c4868), rgb(0x182844), rgb(0x0e162c)],
      Math.max(0, y) ** 0.6 * 1.5 + (clouds(x * 3, y * 30) - 0.5) * 0.3,
    );
    return scale(add(add(air, rgb(0x9a9cd0, 0.55), river), rgb(0xffffff, 2), star), gain);
  };

/** A causeway over still water, with a lit doorway for every world along it. */
export function between(): Scene {
  return {
    palette: NEUTRAL,
    camera: { at: [0, 1.7, 0], aim: [0, 2.3, 10], fov: 46 },
    ambient: { color: rgb(0x6a84b0, 0.4), reach: 1 },
    fog: { depth: 70, height: 1.6, color: () => rgb(0x54748c) },
    sky: starlit(),
    lights: DOORWAYS.slice(0, 4).map(([x, z, hex]) => ({
      at: [x * 0.95, 1.7, z - 0.4],
      aim: [x * 0.4, 0, z - 4],
      cone: 85,
      color: rgb(hex, 11),
      size: 0.15,
      haze: 0.006,
    })),
    motes: [{ count: 170, near: 3, far: 16, size: 0.009, streak: [0.004, 0.008, 0], glow: rgb(DOORLIGHT, 0.4) }],
    parts: [
      paint(water, box([0, -0.5, 400], [1600, 1, 820])),
      times(90, (i) =>
        paint(
          flags,
          box([bend(i * 0.9) + hash(i) * 0.2, 0, i * 0.9], [2.5 + hash(i, 1) * 0.4, 0.2 + hash(i, 2) * 0.04, 0.87]),
        ),
      ),
      DOORWAYS.map(([x, z, hex]) => doorway(x, z, hex)),
      times(120, (i) => {
        const foot: Vec = [(i % 2 ? 1 : -1) * (2.4 + hash(i) * 1.6), 0, 4.6 + hash(i, 1) * 1.4];
        return paint(
          gunmetal,
          limb(foot, add(foot, [hash(i, 2) * 0.3 - 0.15, 0.2 + hash(i, 3) * hash(i) * 1.1, 0]), 0.011, 0.002),
        );
      }),
    ],
  };
}
