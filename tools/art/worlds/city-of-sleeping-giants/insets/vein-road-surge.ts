import {
  box,
  chain,
  disc,
  limb,
  type Material,
  matte,
  paint,
  place,
  random,
  rgb,
  type Scene,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { iron } from "../../../props/materials";
import { MOONLIGHT, ROSE } from "../palette";
import { nerves } from "../props/materials";
import { plaza } from "../props/plaza";
import { land, settle, towers } from "../props/settle";

const bend = (x: number): number => 0.45 * Math.sin(x * 1.2) + x * 0.15;
const swell = (x: number): number => Math.exp(-(((x - 0.1) / 0.7) ** 2));
const along = (x: number): Vec => [x, swell(x) * 0.4, bend(x)];

const roadway: Material = ([x, y, z]) => {
  const across = Math.abs(z - bend(x) + 0.08),
    top = y > along(x)[1];
  if (top && across < 0.11)
    return { color: rgb(0x585070), glow: rgb(MOONLIGHT, across < 0.016 && stripe(x, 0.24) < 0.07 ? 2 : 0) };
  return {
    color: rgb(0x701848),
    gloss: 0.5,
    glow: rgb(ROSE, (0.12 + swell(x) * 0.2) * (1 + 14 * nerves(x, y + z, 0.25, 0.1))),
  };
};

/** A highway swells like an artery, floods its side streets with light, and throws its traffic. */
export function veinRoadSurge(): Scene {
  const next = random(6),
    girth = (x: number): number => 0.22 + swell(x) * 0.12;
  const artery = times(60, (i) => {
    const x = i * 0.12 - 3.6;
    return limb(along(x), along(x + 0.12), girth(x), girth(x + 0.12));
  });
  const branches = times(12, (i) => {
    const x = i * 0.45 - 2.8,
      side = i % 2 ? 1 : -1;
    return chain(
      [along(x), ...times(5, (k): Vec => [x + k * 0.22 + next(0, 0.25), 0.06, bend(x) + side * (k + 1) * 0.42])],
      0.075,
      0.012,
    );
  });
  const bus = [
    paint(matte(rgb(0xf0b848)), box([0, 0, 0], [0.36, 0.16, 0.15], 0.03)),
    paint(iron, ...times(4, (i) => box([i * 0.078 - 0.117, 0.025, 0], [0.055, 0.055, 0.155]))),
    paint(iron, disc([-0.1, -0.08, 0], 0.04, 0.17), disc([0.1, -0.08, 0], 0.04, 0.17)),
  ];
  return plaza({
    accent: 0x7a4cc8,
    camera: { at: [0, 3, -3.7], aim: [0, 0.62, 0], fov: 25 },
    lights: [{ at: [0.1, 0.5, -0.7], color: rgb(ROSE, 0.4), size: 0.2, haze: 0.02 }],
    parts: [
      paint(roadway, ...artery),
      paint(() => ({ color: rgb(ROSE, 0.6), glow: rgb(ROSE, 0.35) }), ...branches.flat()),
      settle(land(iron), 260, [-4, -2, 4, 4], (at, seed) =>
        Math.abs(at[2] - bend(at[0])) < 0.6 ? [] : towers(0.07, 8, 0.4)(at, seed),
      ),
      place({ at: [-0.75, 0.52, bend(-0.75) - 0.1], size: 1.2, roll: 35, yaw: -20 }, bus),
      place({ at: [0.25, 0.98, 0], size: 1.3, roll: 15 }, bus),
      place({ at: [1, 0.85, 0.1], size: 1.3, roll: -45 }, bus),
    ],
  });
}
