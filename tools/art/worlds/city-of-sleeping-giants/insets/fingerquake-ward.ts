import {
  ball,
  blend,
  chain,
  hash,
  type Material,
  matte,
  type Parts,
  paint,
  place,
  rgb,
  type Scene,
  scale,
  smooth,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { debris } from "../../../props/debris";
import { ROSE } from "../palette";
import { house } from "../props/buildings";
import { nerves, paving, skin } from "../props/materials";
import { plaza } from "../props/plaza";

/** A stone finger, curling toward -Z, with creased joints and a nail. */
function finger(reach: number): Parts {
  const flesh = skin(0.5);
  const creased: Material = (p, n) => {
    const { color, glow } = flesh(scale(p, 0.6), n),
      y = p[1] / reach;
    if (p[2] < -0.3 && Math.hypot(p[0] / 0.125, (p[1] - reach + 0.02) / 0.19) < 1)
      return { color: rgb(0xb08ad0), gloss: 0.5 };
    const crease = Math.min(Math.abs(y - 0.42), Math.abs(y - 0.72)) < 0.04 && stripe(p[1] + p[0] ** 2, 0.05) < 0.009;
    return { color: scale(color, crease ? 0.3 : 1), glow };
  };
  const joints: Vec[] = [
    [0, -0.3, 0],
    [0, reach * 0.42, -0.05],
    [0, reach * 0.72, -0.16],
    [0, reach, -0.3],
  ];
  return paint(creased, blend(0.02, ...chain(joints, 0.24, 0.17), ball(joints[1], 0.24), ball(joints[2], 0.21)));
}

/** A giant's fingers break up through a street and shoulder its houses aside. */
export function fingerquakeWard(): Scene {
  const homes = times(13, (i) => {
    const x = (i - 6) * 0.36;
    return place(
      {
        at: [x, 0.3 * smooth(1.8, 0, Math.abs(x)) * hash(i), -0.7 - hash(i, 2) * 0.3],
        size: 0.26,
        yaw: hash(i, 3) * 60 - 30,
        roll: -x * 12 + hash(i, 4) * 40 - 20,
      },
      house(2 + (i % 2), i),
    );
  });
  return plaza({
    accent: 0xb060e8,
    camera: { at: [0, 0.7, -5.4], aim: [0, 0.98, 0], fov: 28 },
    floor: paving(0.4, (x, z) => rgb(ROSE, 4 * nerves(x, z, 0.7, 0.07) * smooth(3, 0.5, Math.hypot(x, z)))),
    lights: [{ at: [0.2, 0.2, -0.5], color: rgb(ROSE, 0.7), size: 0.1, haze: 0.04 }],
    parts: [
      [1.35, 1.52, 1.42, 1.15].map((reach, i) =>
        place({ at: [i * 0.5 - 0.55, 0, 0.2], roll: 10 - i * 9 }, finger(reach)),
      ),
      place({ at: [-1, -0.05, 0], roll: 38 }, finger(1)),
      homes,
      debris(matte(rgb(0x2a2448)), 60, [0, 0.8, -0.4], [2.2, 0.8, 0.3], 0.12),
    ],
  });
}
