import {
  ball,
  blend,
  chain,
  cutout,
  disc,
  glowing,
  hash,
  limb,
  matte,
  mirror,
  type Parts,
  paint,
  place,
  profile,
  rgb,
  route,
  type Scene,
  smooth,
  times,
  type Vec,
} from "../../../engine";
import { debris } from "../../../props/debris";
import { ROSE } from "../palette";
import { links } from "../props/bone";
import { brass, ivory, nerves, paving } from "../props/materials";
import { plaza } from "../props/plaza";

/** An anchor of bone, 1.7 high, centred on the origin. */
function anchor(): Parts {
  const knobs = route("0.42 0.44 0, 0.42 0.32 0").map((at) => ball(at, 0.085));
  const half = blend(
    0.05,
    limb([0, -0.7, 0], [0, 0.55, 0], 0.12, 0.08),
    limb([0, 0.38, 0], [0.4, 0.38, 0], 0.055),
    ...knobs,
    ...chain(route("0 -0.76 0, 0.3 -0.7 0, 0.55 -0.52 0, 0.68 -0.25 0"), 0.12, 0.05),
    cutout(profile("0.5 -0.3, 0.73 0, 0.8 -0.38"), 0.06, 0.015),
  );
  return paint(ivory, mirror(half), disc([0, 0.72, 0], 0.18, 0.09, 0.1));
}

/** A bone anchor tears out of the ground as its chain parts. */
export function boneAnchorFailure(): Scene {
  const wound = (x: number, z: number): Vec =>
    rgb(ROSE, 5 * (nerves(x, z, 0.5, 0.1) + 0.08) * smooth(2, 0.2, Math.hypot(x + 1, z)));
  const sparks = times(11, (i) =>
    place(
      { roll: i * 33 },
      paint(glowing(rgb(0xffc0d8, 4)), limb([0.06, 0, 0], [0.16 + hash(i) * 0.2, 0, 0], 0.016, 0.003)),
    ),
  );
  return plaza({
    accent: 0x9a3088,
    floor: paving(0.5, wound),
    lights: [{ at: [-1, 0.15, -0.4], color: rgb(ROSE, 1.2), size: 0.1, haze: 0.05 }],
    parts: [
      place({ at: [-0.6, 0.9, 0], roll: -66, yaw: 12, size: 1.05 }, anchor()),
      links(brass, [0.15, 1.24], [0.85, 1.36], 3),
      place({ at: [1, 1.35, 0] }, sparks),
      links(brass, [1.2, 1.3], [2.6, 1.75], 6),
      debris(matte(rgb(0x3a3458)), 70, [-1.2, 0.25, -0.1], [1, 0.7, 0.6], 0.26),
    ],
  });
}
