import { blend, chain, limb, neon, place, plain, roughen, row, stripe } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { cap, clump, gleam } from "../props/fungus";
import { chair } from "../props/machines";
import { cloth } from "../props/materials";
import { room } from "../props/stage";

const page = plain(0xd8d4c0)
  .where(([x, y]) => y > 0.075 && y < 0.12 && Math.abs(x) < 0.2, plain(0x202020))
  .where(([x, y]) => y <= 0.075 && stripe(y, 0.026) < 0.006 && stripe(x, 0.12) > 0.012, plain(0x505050))
  .box("0 0", "0.25 0.3 0.004", 0);
const limbs = [-1, 1].flatMap((side) => [
  chain(`${side * 0.21} 0.98 0.08, ${side * 0.29} 0.73 -0.04, ${side * 0.25} 0.8 -0.29`, 0.065, 0.04),
  chain(`${side * 0.1} 0.54, ${side * 0.14} 0.53 -0.38, ${side * 0.13} 0.05 -0.4`, 0.09, 0.06),
]);
const trunk = [limb("0 0.56 0.06", "0 0.93 0.08", 0.18, 0.16), limb("-0.17 1 0.08", "0.17 1 0.08", 0.075)];

/** A customer still waits with the paper, under a cap that is not a hat. */
export default room({
  mold: 0.3,
  props: [
    cloth(0x3a4250).shape(roughen(blend(0.06, trunk, ...limbs), 0.025, "16 6 16")),
    cloth(0x2a3028).rod("0 1.05 0.06, 0 1.25 0.03", 0.06, 0.075),
    neon(ACID, 4).ball("-0.045 1.175 -0.025, 0.015 1.175 -0.035", 0.011),
    place({ at: [0, 1.24, 0.03], size: 0.29, pitch: 10, roll: 7 }, cap(MAGENTA, 1.2)),
    [-1, 1].map((side) => place({ at: [side * 0.12, 0.83, -0.33], yaw: side * -14, pitch: -8 }, page)),
    clump([0.21, 1.04, 0.04], 0.14, ACID, 4),
    clump([-0.24, 1.02, 0.04], 0.1, ACID, 3),
  ],
  extras: row("-1.12 0 0.08", "0.56 0", 5).map((at) => place({ at }, chair(0xd9803a))),
  lamps: [gleam("0 1.12 -0.2", MAGENTA, 0.035, 0.05), gleam("0.15 1.1 0.5", ACID, 0.1, 0.04)],
  view: { at: "-0.75 0.95 -2.1", aim: "0 1.02" },
});
