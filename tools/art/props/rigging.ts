import { add, length, type Parts, place, type Spot, type Stuff, spot, sub, times, type Vec } from "../recipe";
import { curve } from "./forms";

/** A straight run of chain, whose links are `size` long. */
export function links(made: Stuff, from: Spot, to: Spot, size: number): Parts {
  const line = sub(spot(to), spot(from)),
    count = Math.round(length(line) / (size * 0.72));
  const link = made.rod(
    "-0.25 0.22, 0.25 0.22, 0.44 0.1, 0.44 -0.1, 0.25 -0.22, -0.25 -0.22, -0.44 -0.1, -0.44 0.1, -0.25 0.22",
    0.08,
  );
  return times(count, (i) =>
    place(
      { at: add(spot(from), line, (i + 0.5) / count), roll: (Math.atan2(line[1], line[0]) * 180) / Math.PI, size },
      place({ pitch: i % 2 ? 75 : 0 }, link),
    ),
  );
}

/** The path of an upright coil that stands on the origin. */
export const helix = (radius: number, height: number, turns: number): Vec[] =>
  curve(turns * 16 + 1, (t) => [
    Math.cos(t * turns * 2 * Math.PI) * radius,
    t * height,
    Math.sin(t * turns * 2 * Math.PI) * radius,
  ]);
