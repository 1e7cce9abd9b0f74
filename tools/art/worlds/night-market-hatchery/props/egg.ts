import {
  ball,
  carve,
  chain,
  clouds,
  cracks,
  type Material,
  mix,
  type Parts,
  type Pose,
  paint,
  place,
  ramp,
  random,
  rgb,
  type Shape,
  scale,
  smooth,
  stripe,
  times,
} from "../../../engine";
import { curve } from "../../../props/forms";
import { type Stuff, stuff } from "../../../recipe";
import { straw } from "./materials";

const OVAL = ball([0, 0.5, 0], [0.38, 0.5, 0.38]);

/** One unit tall, standing on its blunt end. */
export const EGG: Shape = {
  min: [-0.4, 0, -0.4],
  max: [0.4, 1, 0.4],
  distance(x, y, z) {
    const taper = 1 + 0.3 * (Math.min(1, Math.max(0, y)) - 0.5);
    return OVAL.distance(x * taper, y, z * taper) * 0.85;
  },
};

export const egg = (made: Material, pose: Pose): Parts => place(pose, paint(made, EGG));

/** The part of an empty shell below a jagged break at `height` or, with `side` -1, above it. */
export function broken(height: number, side = 1): Shape {
  const hollow: Shape = { ...EGG, distance: (x, y, z) => Math.abs(EGG.distance(x, y, z) + 0.015) - 0.015 };
  const tooth = (x: number, z: number): number => stripe(Math.atan2(z, x), Math.PI / 4.5) * 0.42;
  return carve(hollow, { ...EGG, distance: (x, y, z) => side * (height + tooth(x, z) - y) * 0.55 });
}

export const shell = (hex = 0xe6d6b8): Stuff =>
  stuff(([x, y, z]) => ({
    color: rgb(hex, 1 - 0.5 * smooth(0.62, 0.7, clouds(x * 22, y * 22, z * 22, 2))),
    gloss: 0.1,
  }));

const LIT = [rgb(0x5a1004, 0.5), rgb(0xe8480e, 0.8), rgb(0xffa030, 1.2), rgb(0xffe0a0, 1.7)];

/** A chick curled in its shell, as a distance in the egg's own XY. */
function embryo(x: number, y: number): number {
  const round = (cx: number, cy: number, radius: number): number => Math.hypot(x - cx, y - cy) - radius;
  const beak = Math.max(Math.abs(y - 0.6 - (x + 0.1) * 0.35) - (x + 0.24) * 0.4, x + 0.05);
  const body = Math.min(round(0.05, 0.38, 0.17), round(-0.02, 0.63, 0.11), round(-0.11, 0.27, 0.06), beak);
  return Math.max(body, -round(-0.05, 0.65, 0.022));
}

/** Lit from within and seen from -Z: veins, and with `occupied` the shadow of what is growing. */
export const candled = (gain = 1, occupied = true): Stuff =>
  stuff(([x, y]) => {
    const core = smooth(0.62, 0.05, Math.hypot(x * 1.4, y - 0.45));
    const bend = clouds(x * 7, y * 7) * 1.2;
    const vein = smooth(0.07, 0, cracks(x * 6 + bend, y * 5 - bend));
    const light = ramp(LIT, 0.2 + core * 0.85 - vein * 0.22);
    const shadow = occupied ? smooth(0.02, -0.015, embryo(x, y)) : 0;
    return { color: rgb(0xe6d6b8, 0.08), glow: scale(mix(light, rgb(0x5a0e06, 0.4), shadow), gain) };
  });

/** A shell that light leaks through, wherever it has split. */
export const splitting = (surface: Material, hex: number, gain: number): Stuff =>
  stuff((p, n) => {
    const [x, y] = p;
    const open = smooth(0.5, 0.05, Math.hypot(x + 0.05, y - 0.62));
    const gap = cracks(x * 4.5 + clouds(x * 14, y * 14) * 0.4, y * 4.5 + 3);
    const leak = smooth(0.1 * open + 1e-4, 0, gap) * gain + smooth(0.4, 0, gap) * 0.12;
    return { ...surface(p, n), glow: rgb(hex, leak * open) };
  });

/** A ring of straw one unit across. */
export function nest(): Parts {
  const next = random(6);
  return times(46, () => {
    const [start, radius, height, tilt] = [next(0, 6.3), next(0.34, 0.54), next(0.02, 0.17), next(-0.1, 0.12)];
    const stalk = curve(4, (t) => [
      Math.cos(start + t * 1.3) * (radius + t * t * 0.08),
      height + tilt * t,
      Math.sin(start + t * 1.3) * (radius + t * t * 0.08),
    ]);
    return paint(straw, ...chain(stalk, 0.016, 0.007));
  });
}
