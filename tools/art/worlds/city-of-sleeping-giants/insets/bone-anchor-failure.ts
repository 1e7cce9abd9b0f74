import { debris } from "../../../props/debris";
import { hash, lamp, neon, type Parts, place, plain, rgb, smooth, times } from "../../../recipe";
import { ROSE } from "../palette";
import { boneAnchor, links } from "../props/bone";
import { brass, nerves, paving } from "../props/materials";
import { plaza } from "../props/stage";

const spark = (i: number): Parts =>
  neon(0xffc0d8, 4).rod(`${0.03 + hash(i, 5) * 0.2} 0, ${0.26 + hash(i) * 0.3} 0`, 0.011, 0.002);

/** A bone anchor tears out of the ground as its chain parts. */
export default plaza({
  accent: 0xb03890,
  floor: paving(0.5, (x, z) => rgb(ROSE, 5 * (nerves(x, z, 0.5, 0.1) + 0.08) * smooth(2, 0.2, Math.hypot(x + 1, z)))),
  props: [
    place({ at: [-0.6, 0.9, 0], roll: -66, yaw: 12, size: 1.05 }, boneAnchor()),
    links(brass, [0.15, 1.24], [0.8, 1.2], 3),
    times(11, (i) => place({ at: [1, 1.2, 0], roll: i * 33 + hash(i, 2) * 25 }, spark(i))),
    links(brass, [1.25, 1.28], [2.6, 1.6], 6),
    debris(plain(0x3a3458), 70, "-1.3 0.25 0.4", "1 0.7 0.6", 0.26),
  ],
  lamps: [lamp("-1.2 0.15 0.4", ROSE, 0.5, { haze: 0.05 })],
  view: { at: "0 0.7 -5.2", aim: "0 0.88" },
});
