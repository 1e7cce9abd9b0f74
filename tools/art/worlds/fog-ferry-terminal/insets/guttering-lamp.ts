import { lathe } from "../../../props/forms";
import { box, cracks, lamp, mirrored, plain, rgb, smooth } from "../../../recipe";
import { FOG, LAMP } from "../palette";
import { lampPost } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { rusted } from "../props/surfaces";

const panes = plain(0x101814, 0.3).lit(([x, y, z]) => {
  const flame = 0.05 + 5 * smooth(0.2, 0, Math.hypot(x + z * 0.5, y - 0.15)) ** 3;
  return rgb(LAMP, flame * smooth(0, 0.05, cracks(x * 6 + z * 5, y * 6)));
});
const tapered = (x: number, y: number, z: number): number =>
  Math.max(Math.max(Math.abs(x), Math.abs(z)) - 0.12 - y * 0.2, -y, y - 0.4) * 0.95;
const frame = rusted(0x33423a, 12);
const others = [lampPost([-2.6, 1, 8], 0.3), lampPost([-2, 1.1, 14], 0.4)];

/** One pier lamp, leaning, with little left in it. */
export default outdoors({
  props: [
    panes.shape({ ...box("0 0.2", "0.44 0.4 0.44", 0.01), distance: tapered }),
    mirrored(frame.rod("0.12 0 -0.12, 0.2 0.4 -0.2; 0.12 0 0.12, 0.2 0.4 0.2", 0.014)),
    frame.shape(box("0 0.41", "0.47 0.035 0.47"), lathe("0 0.42, 0.24 0.42, 0.07 0.55, 0.02 0.58, 0.035 0.62, 0 0.68")),
    frame.shape(lathe("0 -3, 0.045 -3, 0.035 -0.16, 0.07 -0.12, 0.04 -0.08, 0.17 0, 0 0")),
    frame.rod("-0.3 -0.2, 0.3 -0.2", 0.014),
  ],
  pose: { at: [0.1, 2.75, 0], roll: -11, yaw: 28 },
  extras: others.map(({ parts }) => parts),
  lamps: [
    lamp("0.13 2.93", LAMP, 0.3, { size: 0.14, haze: 0.025 }),
    lamp("-0.6 3.4 -0.8", FOG, 0.8),
    ...others.map(({ light }) => light),
  ],
  fog: { depth: 10, color: fogBanks(0.9) },
  view: { at: "0 2.65 -2.1", aim: "0 2.98", blur: 0.005 },
});
