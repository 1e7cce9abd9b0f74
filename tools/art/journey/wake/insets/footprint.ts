import { box, paint, place, rgb, type Scene } from "../../../engine";
import { debris } from "../../../props/debris";
import { rubble, shoePrint, trodden } from "../ground";
import { TEAR, WAKE } from "../palette";

/** Where the Walker trod, the ground has worn through to the light. */
export function footprint(): Scene {
  return {
    palette: WAKE,
    camera: { at: [0, 2.9, -2], aim: [0, 0, -0.05], fov: 28 },
    ambient: { color: rgb(0x9880a8, 0.5), reach: 0.3 },
    fog: { depth: 14, color: () => WAKE[2] },
    lights: [{ at: [0.1, 0.3, 0.1], color: rgb(0xff8890, 1.8), size: 0.15, haze: 0.012 }],
    motes: [{ count: 120, near: 2, far: 4, size: 0.005, streak: [0, 0.04, 0], glow: rgb(TEAR, 0.4) }],
    parts: [
      place(
        { yaw: 42 },
        paint(
          trodden((x, z) => shoePrint(x / 1.9, z / 1.9), 3.2),
          box([0, -0.5, 0], [20, 1, 20]),
        ),
      ),
      [-1, 1].map((side) => debris(rubble, 40 + side, [side * 0.9, 0.1, -side * 0.3], [0.6, 0.4, 0.9], 0.2)),
    ],
  };
}
