import { add, hash, lamp, orbit, place, rgb, smooth, times, type Vec } from "../../../recipe";
import { MOONLIGHT, ROSE, VIOLET } from "../palette";
import { tower } from "../props/buildings";
import { moonlight } from "../props/dusk";
import { paving } from "../props/materials";
import { plaza } from "../props/stage";
import { rings } from "../props/strokes";

const winding = (radius: number): number => Math.log(radius + 0.05) * 0.55;

function whirl(x: number, z: number): Vec {
  const r = Math.hypot(x, z);
  const street = 0.03 + rings(Math.atan2(z, x) / (2 * Math.PI) + winding(r), 0.25, 0.04);
  const navel = 2 * smooth(0.04, 0, Math.abs(r - 0.3));
  return add(rgb(0xc050ff, 2.6 * smooth(0.12, 0.38, r) * smooth(3, 0.3, r) * street), rgb(MOONLIGHT), navel);
}

/** The streets wind into a navel, and the district's towers bow in after them. */
export default plaza({
  accent: VIOLET,
  floor: paving(0.3, whirl),
  props: times(4 * 11, (seed) => {
    const [arm, i] = [Math.floor(seed / 11), seed % 11];
    const turn = arm / 4 + 0.125 - winding(0.62 + i * 0.19);
    const pose = {
      at: orbit(turn * 2 * Math.PI, 0.62 + i * 0.19),
      yaw: -turn * 360,
      roll: 58 - i * 4,
      size: 0.05 + i * 0.006,
    };
    const isInTheWay = pose.at[2] < -0.5 && Math.abs(pose.at[0]) < 1;
    return isInTheWay ? [] : place(pose, tower(3, 6 + hash(seed) * 4, seed, 1 - i * 0.085));
  }),
  lamps: [lamp("0 0.3", ROSE, 0.7, { haze: 0.03 }), moonlight([0.3, 0.6, -1], 0.08)],
  view: { at: "0 2 -4", aim: "0 0.22", fov: 24, roll: 6 },
});
