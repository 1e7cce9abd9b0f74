import {
  ball,
  blend,
  chain,
  hash,
  mix,
  type Parts,
  place,
  rgb,
  scale,
  smooth,
  spots,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { debris } from "../../../props/debris";
import { lamp, plain, stuff } from "../../../recipe";
import { MOONLIGHT, ROSE } from "../palette";
import { house } from "../props/buildings";
import { nerves, paving, skin } from "../props/materials";
import { plaza } from "../props/stage";

const nail = plain(0xfff0e8, 0.5).lit(() => rgb(0xffd0e0, 0.12));

/** A stone finger, curling toward -Z, with creased joints and a nail. */
function finger(reach: number): Parts {
  const creased = stuff((p, n) => {
    const [{ color, glow }, y] = [skin(0.5)(scale(p, 0.6), n), p[1] / reach];
    const isCrease = Math.min(Math.abs(y - 0.42), Math.abs(y - 0.72)) < 0.04 && stripe(p[1] + p[0] ** 2, 0.05) < 0.009;
    return { color: scale(mix(color, rgb(0xc8a898), 0.5), isCrease ? 0.2 : 1), glow };
  }).where(([x, y, z]) => z < -0.3 && Math.hypot(x / 0.1, (y - reach + 0.01) / 0.14) < 1, nail);
  const joints = spots(`0 -0.3, 0 ${reach * 0.42} -0.05, 0 ${reach * 0.72} -0.16, 0 ${reach} -0.3`);
  return creased.shape(blend(0.02, chain(joints, 0.21, 0.15), ball(joints[1], 0.215), ball(joints[2], 0.19)));
}

/** A giant's fingers break up through a street and shoulder its houses aside. */
export default plaza({
  accent: 0x8040c8,
  floor: paving(0.4, (x, z) => rgb(ROSE, 4 * nerves(x, z, 0.7, 0.07) * smooth(3, 0.5, Math.hypot(x, z)))),
  props: [
    [1.25, 1.4, 1.3, 1.08].map((reach, i) => place({ at: [i * 0.5 - 0.55, 0, 0.2], roll: 10 - i * 9 }, finger(reach))),
    place({ at: [-1, -0.05, 0], roll: 38 }, finger(1)),
    debris(plain(0x2a2448), 60, "0 0.8 -0.4", "2.2 0.8 0.3", 0.12),
  ],
  extras: times(13, (i) => {
    const x = (i - 6) * 0.36;
    const at: Vec = [x, 0.3 * smooth(2.2, 0, Math.abs(x)) * hash(i), -0.7 - hash(i, 2) * 0.3];
    const pose = { at, size: 0.21, yaw: hash(i, 3) * 60 - 30, roll: -x * 12 + hash(i, 4) * 40 - 20 };
    return place(pose, house(2 + (i % 2), i));
  }),
  lamps: [lamp("0.2 0.2 -0.5", ROSE, 0.45, { haze: 0.04 }), lamp("1.2 1.7 -1.8", MOONLIGHT, 2, { size: 0.2 })],
  view: { at: "0 0.6 -5", aim: "0 0.85", fov: 27 },
});
