import { chain, glowing, type Parts, paint, radians, smooth, stripe, times, type Vec } from "../../../engine";

/** A glowing arc about the origin in the XY plane, between two angles in degrees, that thins toward its end. */
export const sweep = (color: Vec, radius: number, from: number, to: number, width: number): Parts =>
  paint(
    glowing(color),
    ...chain(
      times(14, (i): Vec => {
        const angle = radians(from + ((to - from) * i) / 13);
        return [Math.cos(angle) * radius, Math.sin(angle) * radius, 0];
      }),
      width,
      width * 0.2,
    ),
  );

/** 1 on rings `spacing` apart, and 0 between them. */
export const rings = (distance: number, spacing: number, width: number): number =>
  smooth(width, width * 0.3, stripe(distance, spacing));
