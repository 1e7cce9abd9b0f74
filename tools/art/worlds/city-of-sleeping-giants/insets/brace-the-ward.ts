import { box, glowing, limb, type Parts, paint, place, rgb, type Scene } from "../../../engine";
import { EMERALD, LAMPLIGHT } from "../palette";
import { house } from "../props/buildings";
import { ivory, timber } from "../props/materials";
import { plaza } from "../props/plaza";

/** Raking timbers and glowing ties hold up a row of leaning houses. */
export function braceTheWard(): Scene {
  const shores = (z: number): Parts => [
    paint(
      timber,
      ...[0.6, 1.1, 1.55].map((y) => limb([1.65, 0.05, z], [0.42 + y * 0.17, y, z], 0.045)),
      limb([0.85, 0.05, z], [1.2, 0.75, z], 0.04),
    ),
    paint(ivory, box([1.65, 0.08, z], [0.26, 0.16, 0.16], 0.03)),
  ];
  return plaza({
    accent: 0x3fd8c0,
    camera: { at: [0, 0.5, -5.3], aim: [0.1, 0.95, 0], fov: 28 },
    lights: [{ at: [1.4, 1, -1.5], color: rgb(LAMPLIGHT, 1.2), size: 0.2 }],
    parts: place(
      { yaw: 14 },
      place(
        { roll: -10, size: 0.8 },
        place({ at: [-0.5, 0, 0] }, house(3, 1)),
        place({ at: [0.3, 0, 0.1], size: 0.9 }, house(4, 4)),
        paint(glowing(rgb(EMERALD, 1.1)), ...[0.57, 1.5].map((y) => box([-0.12, y, 0], [1.82, 0.05, 1.06]))),
      ),
      place({ at: [0.15, 0, 0] }, shores(-0.35), shores(0.35)),
      place({ at: [-0.2, 0, 0], yaw: 180, size: 0.85 }, shores(0.35), shores(-0.35)),
    ),
  });
}
