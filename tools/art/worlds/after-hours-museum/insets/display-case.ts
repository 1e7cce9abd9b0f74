import { glint, hash, rgb, stuff } from "../../../recipe";
import { IVORY } from "../palette";
import { ebony, exhibit, gilt, plinth } from "../props/gallery";

/** A great diamond on a cushion, in a case with gilt edges. */
export default exhibit({
  props: [
    plinth(1.2, 0.45),
    [-0.58, 0.58].map((z) => gilt.rod(`-0.58 0.45 ${z}, -0.58 1.6 ${z}, 0.58 1.6 ${z}, 0.58 0.45 ${z}`, 0.025)),
    [-0.58, 0.58].map((x) => gilt.rod(`${x} 1.6 -0.58, ${x} 1.6 0.58`, 0.025)),
    ebony.ball("0 0.53", "0.42 0.13 0.42"),
    stuff(([x, y, z]) => ({
      color: rgb(IVORY, 0.2),
      glow: rgb(0xfff8e8, 0.15 + 1.6 * hash(Math.floor(Math.atan2(x, z) * 2.5), Number(y > 1.08)) ** 2),
    })).lathe("0.01 0.62, 0.4 1.08, 0.23 1.26"),
  ],
  pose: { yaw: 24 },
  view: { zoom: 1.15 },
  extras: glint("0.3 1.15 -0.35", 0.3),
});
