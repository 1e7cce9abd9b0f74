import {
  ball,
  blend,
  chain,
  hash,
  type Material,
  matte,
  mix,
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
import { MOONLIGHT, ROSE } from "../palette";
import { house } from "../props/buildings";
import { nerves, paving, skin } from "../props/materials";
import { plaza } from "../props/plaza";

/** A stone finger, curling toward -Z, with creased joints and a nail. */
function finger(reach: number): Parts {
  const flesh = skin(0.5);
  const creased: Material = (p, n) => {
    const { color, glow } = flesh(scale(p, 0.6), n),
      y = p[1] / reach;
    if (p[2] < -0.3 && Math.hypot(p[0] / 0.1, (p[1] - reach + 0.01) / 0.14) < 1)
      return { color: rgb(0xfff0e8), glow: rgb(0xffd0e0, 0.12), gloss: 0.5 };
    const crease = Math.min(Math.abs(y - 0.42), Math.abs(y - 0.72)) < 0.04 && stripe(p[1] + p[0] ** 2, 0.05) < 0.009;
    return { color: scale(mix(color, rgb(0xc8a898), 0.5), crease ? 0.2 : 1), glow };
  };
  const joints: Vec[] = [
    [0, -0.3, 0],
    [0, reach * 0.42, -0.05],
    [0, reach * 0.72, -0.16],
    [0, reach, -0.3],
  ];
  return paint(creased, blend(0.02, ...chain(joints, 0.21, 0.15), ball(joints[1], 0.215), ball(joints[2], 0.19)));
}

/** A giant's fingers break up through a street and shoulder its houses aside. */
export function fingerquakeWard(): Scene {
  const homes = times(13, (i) => {
    const x = (i - 6) * 0.36;
    return place(
      {
        at: [x, 0.3 * smooth(2.2, 0, Math.abs(x)) * hash(i), -0.7 - hash(i, 2) * 0.3],
        size: 0.21,
        yaw: hash(i, 3) * 60 - 30,
        roll: -x * 12 + hash(i, 4) * 40 - 20,
      },
      house(2 + (i % 2), i),
    );
  });
  return plaza({
    accent: 0x8040c8,
    camera: { at: [0, 0.6, -5], aim: [0, 0.85, 0], fov: 27 },
    floor: paving(0.4, (x, z) => rgb(ROSE, 4 * nerves(x, z, 0.7, 0.07) * smooth(3, 0.5, Math.hypot(x, z)))),
    lights: [
      { at: [0.2, 0.2, -0.5], color: rgb(ROSE, 0.45), size: 0.1, haze: 0.04 },
      { at: [1.2, 1.7, -1.8], color: rgb(MOONLIGHT, 2), size: 0.2 },
    ],
    parts: [
      [1.25, 1.4, 1.3, 1.08].map((reach, i) =>
        place({ at: [i * 0.5 - 0.55, 0, 0.2], roll: 10 - i * 9 }, finger(reach)),
      ),
      place({ at: [-1, -0.05, 0], roll: 38 }, finger(1)),
      homes,
      debris(matte(rgb(0x2a2448)), 60, [0, 0.8, -0.4], [2.2, 0.8, 0.3], 0.12),
    ],
  });
}
