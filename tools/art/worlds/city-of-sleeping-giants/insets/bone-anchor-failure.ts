import { glowing, hash, limb, matte, paint, place, rgb, type Scene, smooth, times, type Vec } from "../../../engine";
import { debris } from "../../../props/debris";
import { ROSE } from "../palette";
import { boneAnchor, links } from "../props/bone";
import { brass, nerves, paving } from "../props/materials";
import { plaza } from "../props/plaza";

/** A bone anchor tears out of the ground as its chain parts. */
export function boneAnchorFailure(): Scene {
  const wound = (x: number, z: number): Vec =>
    rgb(ROSE, 5 * (nerves(x, z, 0.5, 0.1) + 0.08) * smooth(2, 0.2, Math.hypot(x + 1, z)));
  const sparks = times(11, (i) =>
    place(
      { roll: i * 33 + hash(i, 2) * 25 },
      paint(
        glowing(rgb(0xffc0d8, 4)),
        limb([0.03 + hash(i, 5) * 0.2, 0, 0], [0.26 + hash(i) * 0.3, 0, 0], 0.011, 0.002),
      ),
    ),
  );
  return plaza({
    accent: 0xb03890,
    camera: { at: [0, 0.7, -5.2], aim: [0, 0.88, 0], fov: 28 },
    floor: paving(0.5, wound),
    lights: [{ at: [-1.2, 0.15, 0.4], color: rgb(ROSE, 0.5), size: 0.1, haze: 0.05 }],
    parts: [
      place({ at: [-0.6, 0.9, 0], roll: -66, yaw: 12, size: 1.05 }, boneAnchor()),
      links(brass, [0.15, 1.24], [0.8, 1.2], 3),
      place({ at: [1, 1.2, 0] }, sparks),
      links(brass, [1.25, 1.28], [2.6, 1.6], 6),
      debris(matte(rgb(0x3a3458)), 70, [-1.3, 0.25, 0.4], [1, 0.7, 0.6], 0.26),
    ],
  });
}
