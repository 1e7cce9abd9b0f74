import { add, cross, dot, type Point, radians, sub, unit, type Vec } from "./math";
import type { Scene } from "./scene";

export interface Lens {
  /** Focal length in pixels. */
  focal: number;
  ray(x: number, y: number): Vec;
  project(point: Vec): Point;
}

export function createLens({ at, aim, fov, roll = 0 }: Scene["camera"], width: number, height: number): Lens {
  const forward = unit(sub(aim, at));
  const right = unit(cross([Math.sin(radians(roll)), Math.cos(radians(roll)), 0], forward));
  const up = cross(forward, right);
  const focal = height / 2 / Math.tan(radians(fov / 2));
  return {
    focal,
    ray: (x: number, y: number): Vec =>
      unit(add(add(forward, right, (x + 0.5 - width / 2) / focal), up, (height / 2 - y - 0.5) / focal)),
    project(point: Vec): Point {
      const v = sub(point, at),
        k = focal / dot(v, forward);
      return [width / 2 + dot(v, right) * k, height / 2 - dot(v, up) * k];
    },
  };
}
