import { box, clouds, type Material, noise, paint, rgb, type Scene, smooth, stripe } from "../../engine";
import { BEAM, SILVER_SCREEN } from "./palette";

/** A length of black leader: scratched, with light through the sprocket holes at its edges. */
export function driveInCardfront(): Scene {
  const leader: Material = ([x, y]) => {
    const hole = smooth(0.012, 0.004, Math.max(Math.abs(Math.abs(x) - 0.725) - 0.008, stripe(y, 0.125) - 0.022));
    const scratch = smooth(0.86, 0.98, noise(x * 110, y * 0.8));
    return { color: rgb(0x2a2a2b, 0.5 + clouds(x * 3, y * 2) + scratch * 0.7), glow: rgb(BEAM, hole * 0.07) };
  };
  return {
    palette: SILVER_SCREEN,
    camera: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(BEAM, 0.9), reach: 0.1 },
    fog: { depth: 100, color: () => rgb(0x111111) },
    lights: [{ at: [0, 1.1, -0.4], color: rgb(BEAM, 0.5), size: 0.1 }],
    parts: paint(leader, box([0, 0, 0.5], [4, 4, 1])),
  };
}
