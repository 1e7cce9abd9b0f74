import {
  add,
  box,
  clouds,
  cracks,
  flatten,
  type Material,
  mix,
  neon,
  noise,
  type Parts,
  paint,
  polar,
  type Recipe,
  radians,
  random,
  recipe,
  rgb,
  type Scene,
  type Spot,
  smooth,
  spot,
  stuff,
  times,
  type Vec,
} from "../../../recipe";
import { AQUARIUM, CYAN } from "../palette";

/** The net of light that ripples throw, from 0 to 1. */
export const caustic = (x: number, y: number): number =>
  smooth(0.2, 0, cracks(x + noise(x * 1.7, y * 1.7) * 0.7, y + noise(x * 1.7, y * 1.7, 5) * 0.7)) ** 2 *
  (0.2 + noise(x * 0.6, y * 0.6, 2));

/** Lays caustics on whatever faces up. */
export const dappled =
  (material: Material, grain: number, gain: number): Material =>
  (p, n) => {
    const surface = material(p, n);
    const light = caustic(p[0] * grain, (p[2] + p[1] * 0.6) * grain) * smooth(-0.1, 0.8, n[1]) * gain;
    return { ...surface, glow: add(surface.glow ?? [0, 0, 0], rgb(CYAN), light) };
  };

/** Open water: ultramarine below, and shafts of cyan that fan down from the height `surface`. */
export const depths =
  (surface: number) =>
  ([x, y]: Vec): Vec => {
    const shafts = noise(((x - 0.1) / (surface * 3 - y)) * 24 * surface ** 0.5 + 40, 0.5) ** 2;
    const up = smooth(-surface * 1.1, surface * 1.3, y);
    return add(mix(rgb(0x06127c), rgb(0x0a48e0), up), rgb(CYAN), up ** 2.5 * (0.08 + 0.6 * shafts));
  };

/** Bubbles that spread as they rise from a point. Each is a ring and a highlight, so the water shows through. */
export function bubbles(from: Spot, height: number, size: number, count = 12, spread = 0.3): Parts {
  const next = random(count);
  return times(count, (i) => {
    const risen = (i + 1) / count,
      radius = size * next(0.3, 1) * (0.4 + risen * 0.6);
    return bubble(add(spot(from), [next(-1, 1) * spread * risen, risen * height, next(-0.1, 0.1)]), radius);
  });
}

const bubble = (at: Vec, radius: number): Parts => [
  neon(0x90f0ff, 0.9).ring([at], radius, Math.min(radius * 0.11, 0.014)),
  neon(0xffffff, 2).ball([polar(at, radius * 0.55, 125)], radius * 0.17),
];

export const foam = stuff(([x, y, z]) => ({
  color: rgb(0xb0f0ff, 0.3),
  glow: mix(rgb(0x1088f0, 0.6), rgb(0xd8ffff, 1.3), smooth(0.42, 0.68, clouds(x * 5, y * 9, z * 9))),
}));

/** Water under pressure: strands that fan out along an arc, and the drops that they shed. */
export function jet(from: Spot, to: Spot, width: number, fall: number, count = 22): Parts {
  const next = random(count);
  return times(count, () => {
    const end = add(spot(to), [next(-1, 1), next(-1, 1), next(-1, 1)], width),
      reach = next(0.6, 1);
    const along = (t: number): Vec => add(mix(spot(from), end, t), [0, -fall * t * t, 0]);
    const strand = times(6, (i) => along((i / 5) * reach));
    return [foam.rod(strand, width * 0.16, width * 0.03), foam.ball([along(reach + 0.05)], width * next(0.04, 0.1))];
  });
}

export const sand: Material = dappled(
  ([x, , z]) => ({ color: rgb(0x2848b8, 0.2 + 0.6 * clouds(x * 3, z * 3)) }),
  2,
  0.5,
);

/** A recipe sunk in the tank, on rippled sand unless it `swims`. */
export function sunk({ swims, ...rest }: Omit<Recipe, "stage" | "accent"> & { swims?: boolean }): () => Scene {
  return () => {
    const scene = recipe({ stage: "air", accent: CYAN, key: 1.3, ...rest })();
    const lit = flatten(scene.parts).map((part) => ({ ...part, material: dappled(part.material, 3.2, 0.22) }));
    const tilt = radians(rest.view?.tilt ?? 5);
    return {
      ...scene,
      palette: AQUARIUM,
      ambient: { color: rgb(0x4080ff, 0.55), reach: 0.5 },
      fog: { depth: 12, color: ([x, y, z]) => depths(0.26)([x, y + Math.sin(tilt), z]) },
      parts: [lit, swims ? [] : paint(sand, box([0, -0.5, 0], [60, 1, 60]))],
    };
  };
}
