import { clouds, mix, moved, rgb, type Scene } from "../../engine";
import { looming } from "./figure";
import type { Guise } from "./guise";

/** A Mask close to, turned a little, against the light of its own colour. */
export function portrait(guise: Guise): Scene {
  const { hue, eyes, palette, yaw } = guise;
  const scene = looming(guise);
  return {
    palette,
    camera: { at: moved({ yaw }, [0, 1.15, -4.7]), aim: [0, 1.47, -0.6], fov: 27, roll: yaw * 0.2, blur: 0.008 },
    parts: scene.parts,
    ambient: scene.ambient,
    fog: { depth: 30, color: ([x, y]) => rgb(hue, 0.08 + 1.3 * clouds(x * 7, y * 12) ** 2) },
    lights: [
      ...scene.lights.slice(0, 2),
      { at: [Math.sign(yaw) * 1.5, 1.3, -1.7], color: mix(rgb(hue, 4), rgb(0xffffff, 4), 0.7), size: 0.15 },
      { at: [0, 0.5, -1.3], color: rgb(eyes, 0.5), size: 0.15 },
    ],
    motes: [{ count: 140, near: 2, far: 6, size: 0.006, streak: [0.015, 0.02, 0], glow: rgb(eyes, 0.4) }],
  };
}
