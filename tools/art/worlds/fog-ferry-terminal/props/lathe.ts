import { outline, profile, type Shape } from "../../../engine";

/** A `profile` of radii and heights, turned about the Y axis: bells, lamps, towers. */
export function lathe(text: string): Shape {
  const points = profile(text),
    side = outline(points),
    widest = Math.max(...points.map(([radius]) => radius)),
    heights = points.map(([, y]) => y);
  return {
    min: [-widest, Math.min(...heights), -widest],
    max: [widest, Math.max(...heights), widest],
    distance: (x, y, z) => side(Math.sqrt(x * x + z * z), y),
  };
}
