import {
  ball,
  clouds,
  cracks,
  limb,
  type Material,
  mix,
  noise,
  type Parts,
  paint,
  place,
  random,
  rgb,
  roughen,
  type Spot,
  scale,
  smooth,
  spot,
  times,
} from "../../../engine";
import { type Stuff, stuff } from "../../../recipe";
import { ICE, SNOW } from "../palette";

export const snow = stuff(([x, y, z]) => ({ color: scale(SNOW, 0.6 + 0.6 * clouds(x * 3, z * 14, y * 14)) }));

export const ice = stuff(([x, y, z]) => ({
  color: SNOW,
  glow: rgb(0x7cc0ee, 0.5 * noise(x * 40, y * 5, z * 40) ** 2),
  gloss: 0.7,
}));

/** Dark mirror ice with pale fractures; `grain` is fractures per metre. */
export const blackIce = (grain: number): Stuff =>
  stuff(([x, , z]) => {
    const bend = clouds(x * grain * 2, z * grain * 2),
      line = smooth(0.03, 0, cracks(x * grain + bend * 0.3, z * grain)) * smooth(0.35, 0.6, bend);
    return { color: mix(rgb(0x0c1722), SNOW, line), glow: rgb(ICE, line * 0.12), gloss: 0.97 - line * 0.6 };
  });

export const drift = (at: Spot, size: Spot): Parts =>
  paint(snow, roughen(ball(at, size), Math.min(spot(size)[1] * 0.7, 0.4), [1.1, 2, 3]));

export function icicles(from: Spot, to: Spot, count: number, longest: number): Parts {
  const next = random(count);
  return paint(
    ice,
    ...times(count, () => {
      const t = next(),
        [x, y, z] = mix(spot(from), spot(to), t),
        drop = longest * (0.12 + next() ** 2.5) * (0.3 + noise(t * 9, count));
      return limb([x, y, z], [x, y - drop, z], 0.008 + drop * 0.04, 0.002);
    }),
  );
}

/** Grimy, chipped paint with rime on top. Clean flat colour makes any prop look like a toy. */
export const worn = (hex: number): Stuff =>
  stuff(([x, y, z], n) => {
    const wear = clouds(x * 24, y * 24, z * 24),
      grime = clouds(x * 9, y * 4, z * 9);
    const chipped = mix(rgb(hex, 0.2 + grime * 1.2), rgb(0x2a211c), smooth(0.6, 0.65, wear));
    return { color: mix(chipped, rgb(ICE), smooth(0.62, 0.75, n[1] * 0.4 + wear * 0.7) * 0.7), gloss: 0.35 };
  });

const deepIce: Material = ([x, y, z], n) => ({
  color: rgb(0x7fb8e0, 0.5),
  glow: rgb(0x58aef0, 0.04 + 0.5 * y * y + 0.3 * Math.max(0, n[0]) * noise(x * 30, y * 8, z * 30)),
  gloss: 0.7,
});

/** A four-sided crystal of ice, one unit tall, standing on the origin. */
export const shard = (): Parts =>
  place(
    { yaw: 35 },
    paint(deepIce, {
      min: [-0.14, 0, -0.14],
      max: [0.14, 1, 0.14],
      distance: (x, y, z) =>
        Math.max(-y, (Math.max(Math.abs(x), Math.abs(z)) - Math.min(0.12 - y * 0.08, (1 - y) * 0.22)) * 0.95),
    }),
  );
