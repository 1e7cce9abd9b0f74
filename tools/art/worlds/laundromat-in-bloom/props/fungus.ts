import {
  add,
  ball,
  box,
  carve,
  chain,
  glowing,
  hash,
  type Light,
  type Material,
  type Motes,
  mix,
  noise,
  type Parts,
  paint,
  place,
  random,
  rgb,
  type Spot,
  scale,
  smooth,
  spot,
  times,
  type Vec,
} from "../../../engine";

const DOME = 0.62;
/** The centre and radius of each wart, spread over the dome by the golden angle. */
const SPOTS = times(38, (i) => {
  const up = 0.2 + (0.8 * (i + 0.5)) / 38,
    out = Math.sqrt(1 - up * up);
  return [Math.cos(i * 2.4) * out, up * DOME, Math.sin(i * 2.4) * out, 0.035 + 0.05 * hash(i)];
});

/** A cap of radius 1 about the origin: spotted above, brightest at the rim and in the gills. */
const capSkin =
  (hex: number, glow: number): Material =>
  ([x, y, z]) => {
    const hue = rgb(hex),
      pale = mix(hue, rgb(0xfff2e0), 0.4);
    const gill = noise(Math.atan2(z, x) * 30 + 99, Math.hypot(x, z) * 1.5);
    if (y < 0.012) {
      const outward = smooth(0.1, 1, Math.hypot(x, z));
      return {
        color: scale(hue, 0.1),
        glow: scale(mix(hue, pale, outward * gill), glow * (0.06 + outward * gill * 1.3)),
      };
    }
    const spot = SPOTS.some(([u, v, w, r]) => (x - u) ** 2 + (y - v) ** 2 + (z - w) ** 2 < r * r) ? 0.8 : 0;
    const rim = smooth(0.42, 0, y) ** 2 * (0.5 + 0.7 * gill);
    return {
      color: scale(hue, 0.22),
      glow: mix(scale(hue, glow * (0.07 + rim * 0.9)), scale(pale, glow), spot),
      gloss: 0.2,
    };
  };

/** A cap of radius 1 with no stem. */
export const cap = (hex: number, glow = 1, dome = DOME): Parts =>
  paint(capSkin(hex, glow), carve(ball([0, 0, 0], [1, dome, 1]), box([0, -1, 0], [3, 2, 3])));

/** A toadstool 1 m tall, which leans toward +X. */
export function toadstool(hex: number, glow = 1, radius = 0.4): Parts {
  const stem: Material = ([x, y, z]) => ({
    color: scale(rgb(0xcfd8b8), 0.3 + 0.4 * noise(x * 60, y * 4, z * 60)),
    glow: rgb(hex, glow * 0.4 * smooth(0.1, 0.9, y) ** 2),
  });
  const spine = times(5, (i): Vec => [Math.sin(i * 0.4) * 0.16, i * 0.21, 0]);
  return [
    paint(stem, ...chain(spine, radius * 0.22, radius * 0.13)),
    place({ at: [0.16, 0.8, 0], size: radius, pitch: 12, roll: -6 }, cap(hex, glow)),
  ];
}

/** Toadstools fanning out from one spot, the tallest about `height`. */
export function clump(at: Vec, height: number, hex: number, count = 6, glow = 1): Parts {
  const next = random(Math.round(at[0] * 91 + at[1] * 57 + at[2] * 33) + count);
  return times(count, (i) => {
    const side = (i % 2 ? 1 : -1) * Math.sqrt(i / count);
    return place(
      {
        at: add(at, [side * 0.5, -0.03, i ? next(-0.35, 0.15) : 0], height),
        size: height * (1 - 0.72 * Math.sqrt(i / count)),
        roll: -next(0, 22) * Math.abs(side),
        yaw: (side < 0 ? 180 : 0) + next(-30, 30),
      },
      toadstool(hex, glow, next(0.3, 0.42)),
    );
  });
}

/** Shelf fungus climbing from `at`, the widest `radius` across. Half of each shelf sinks into its wall. */
export function brackets(at: Vec, radius: number, hex: number, count = 4, glow = 1): Parts {
  const next = random(Math.round(at[0] * 71 + at[1] * 13 + at[2] * 37));
  return times(count, (i) =>
    place(
      { at: add(at, [next(-0.6, 0.6), i * 0.5, next(-0.2, 0.2)], radius), size: radius * next(0.5, 1), pitch: 10 },
      cap(hex, glow, 0.36),
    ),
  );
}

/** Threads that hang from a line, each ending in a bright bead. */
export function threads(from: Vec, to: Vec, count: number, longest: number, hex: number): Parts {
  const next = random(count);
  return times(count, () => {
    const top = mix(from, to, next()),
      drop = longest * (0.15 + 0.85 * next() ** 2),
      tip = add(top, [next(-0.05, 0.05), -1, 0], drop);
    return [
      paint(glowing(rgb(hex, 0.25)), ...chain([top, tip], longest * 0.008, longest * 0.004)),
      paint(glowing(rgb(hex, 3)), ball(tip, longest * 0.016)),
    ];
  });
}

/** The light that a growth throws. */
export const gleam = (at: Spot, hex: number, power: number, haze = 0.02): Light => ({
  at: spot(at),
  color: rgb(hex, power),
  size: Math.sqrt(power) * 0.2,
  haze,
});

/** Spores adrift in a scene whose subject is `distance` from the camera. */
export const spores = (hex: number, count: number, distance: number): Motes => ({
  count,
  near: distance * 0.5,
  far: distance * 1.7,
  size: distance * 0.0019,
  streak: [distance * 0.0006, distance * 0.0008, 0],
  glow: rgb(hex, 1.5),
});
