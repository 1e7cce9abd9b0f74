import { add, mix, type Parts, type Path, place, polar, random, rgb, type Spot, spot, spots, times } from "../engine";
import { neon } from "./materials";
import { stuff } from "./stuff";

/** Hot lines that fly up to `reach` from a point, between two angles. */
export function sparks(at: Spot, reach: number, hex: number, from = 0, to = 180, count = 26): Parts {
  const next = random(count);
  return times(count, (i) => {
    const angle = next(from, to),
      start = reach * next(0.15, 0.8);
    const line = [polar(at, start, angle), polar(at, start + reach * next(0.08, 0.3), angle)];
    return neon(i % 2 ? hex : 0xffe8c0, 4).rod(line, reach * 0.002, reach * next(0.005, 0.012));
  });
}

/** A four-pointed star of light. */
export const glint = (at: Spot, size: number, hex = 0xfff0d0): Parts =>
  times(4, (i) => neon(hex, 5).rod([spot(at), polar(at, size * (i % 2 ? 1 : 0.7), i * 90 + 8)], size * 0.075, 0));

/** A line of light round `centre` that swells from one angle to the other: a swing, a turn. */
export const arc = (centre: Spot, radius: number, from: number, to: number, hex: number, width = 0.016): Parts =>
  neon(hex).rod(
    times(17, (i) => polar(centre, radius, from + ((to - from) * i) / 16)),
    width * 0.1,
    width,
  );

/** Arcs that spread from a point toward an angle: sound. */
export const waves = (at: Spot, reach: number, toward: number, hex: number, spread = 35): Parts =>
  times(3, (i) =>
    [-spread, spread].map((side) => arc(at, reach * (0.45 + i * 0.275), toward + side, toward, hex, reach * 0.022)),
  );

/** Speed lines that trail toward -X from around a point. */
export function streaks(at: Spot, height: number, length: number, hex: number, count = 12): Parts {
  const next = random(count);
  return times(count, (i) => {
    const head = add(spot(at), [next(-0.3, 0.1) * length, (i / (count - 1) - 0.5) * height, next(0, 0.4)]);
    return neon(hex).rod([head, add(head, [-length * next(0.4, 1), 0, 0])], length * next(0.003, 0.008), 0);
  });
}

/** Puffs that swell to `radius` along a path. */
export function smoke(path: Path, radius: number, hex: number): Parts {
  const points = spots(path),
    next = random(7),
    count = (points.length - 1) * 5;
  const vapour = stuff((_, n) => ({ color: rgb(hex, 0.2), glow: rgb(hex, 0.2 + 0.14 * n[1]) }));
  return times(count, (i) => {
    const size = radius * (0.25 + (0.75 * i) / count) * next(0.7, 1.1),
      along = mix(points[(i / 5) | 0], points[((i / 5) | 0) + 1], (i % 5) / 5);
    const at = add(along, [next(-1, 1), next(-1, 1), next(-1, 1)], size * 0.6);
    return place({ at, size: size * 4, roll: i * 50 }, vapour.blob([["0 0, 0.05 0", 0.25]], 0.16));
  });
}
