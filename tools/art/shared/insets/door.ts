import { add, box, clouds, type Material, paint, place, ramp, rgb, type Scene, smooth } from "../../engine";
import { doorFrame, doorLeaf } from "../../props/doorway";
import { DOORLIGHT, halo, nowhere, stone } from "../stage";

const MINT = 0x8ff0b8;

/** The way out: a door standing open on a green morning. */
export function door(): Scene {
  const morning: Material = ([x, y]) => {
    const far = 1 + 0.1 * Math.sin(x * 4 + 2);
    const near = 0.72 + 0.12 * Math.sin(x * 3 - 0.5);
    const sky = add(
      ramp([rgb(0xfff4cf, 1.8), rgb(0x3cb0ff, 1.1)], (y - 1) * 1.8),
      rgb(0xfff0c0, 5),
      smooth(0.15, 0.1, Math.hypot(x - 0.15, y - 1.3)),
    );
    const path = Math.abs(x - 0.14 * Math.sin(y * 8)) < (0.85 - y) * 0.3;
    const field = path ? rgb(0xfff0c0, 1.2) : rgb(0x3fc060, 0.1 + y * 0.6 + clouds(x * 14, y * 40) * 0.6);
    return { color: [0, 0, 0], glow: y < near ? field : y < far ? rgb(0x74dcab, 0.9) : sky };
  };
  const wood: Material = ([x, y]) => ({ color: rgb(0xb08a68, 0.3 + 0.7 * clouds(x * 22, y * 2)) });
  return nowhere(MINT, {
    camera: { at: [0.7, 0.9, -5.3], aim: [-0.2, 1.15, 0], fov: 30 },
    fog: halo(rgb(MINT, 0.4), [-0.12, 0.04]),
    lights: [
      { at: [0.25, 1.5, -0.12], aim: [0.2, 0, -2], cone: 80, color: rgb(0xd4ffdc, 8), size: 0.06, haze: 0.003 },
      { at: [0.6, 1.4, -1.5], color: rgb(DOORLIGHT, 0.6), size: 0.2 },
    ],
    parts: [
      paint(stone, box([0, 0.04, 0], [2.3, 0.08, 1.2], 0.01)),
      place(
        { at: [0, 0.08, 0] },
        doorFrame(wood, 1.2, 2.1, 0.12),
        paint(morning, box([0, 1.05, 0.1], [1.2, 2.1, 0.02])),
        place({ at: [-0.64, 0, -0.14], yaw: 148 }, doorLeaf(wood)),
      ),
    ],
  });
}
