import { blend, chain, cracks, limb, type Parts, place, plain, rgb, roughen, smooth, times } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { cap, clump, gleam, spores, threads } from "../props/fungus";
import { swirl, washer } from "../props/machines";
import { room } from "../props/stage";

const trunk = plain(0x6a5a60).lit(([x, y, z]) => rgb(ACID, smooth(0.09, 0, cracks(x * 7 + z * 3, y * 1.6)) * 0.9));
const roots = [-1.3, -0.7, 0.1, 0.8, 1.4].map((x) => chain(`0 0.6, ${x * 0.4} 0.16 -0.4, ${x} 0.02 -0.9`, 0.17, 0.03));
const machine = (side: number, i: number): Parts =>
  place(
    { at: [side * (0.85 + i * 0.76), i ? 0 : 0.1, -0.3 - i * 0.12], roll: side * [-17, -5, 0][i], yaw: side * 12 },
    washer({ glass: swirl(i === 1 ? ACID : MAGENTA, 0.9), mold: 0.6 }),
  );

/** What was behind the machines stands up, and shoulders them aside. */
export default room({
  mold: 0.6,
  props: [
    trunk.shape(roughen(blend(0.2, limb("0 0", "0.05 1.7 -0.1", 0.4, 0.22), ...roots), 0.08, "7 1.5 7")),
    place({ at: [0.05, 1.68, -0.2], size: 1.3, pitch: 2, roll: 4 }, cap(MAGENTA, 1.1, 0.5)),
    threads([-1.1, 1.6, -0.75], [1.2, 1.76, -0.75], 30, 0.6, ACID),
    times(3, (i) => [machine(-1, i), machine(1, i)]),
  ],
  extras: [clump([-1.65, 1, -0.1], 0.55, ACID, 4), clump([1.75, 1, -0.1], 0.5, MAGENTA, 5)],
  lamps: [gleam("-0.6 1.35 -0.9", MAGENTA, 0.5, 0.035), gleam("0.7 1.35 -0.9", MAGENTA, 0.5, 0.035)],
  motes: [spores(ACID, 260, 4), spores(MAGENTA, 301, 4)],
  view: { at: "0.3 0.45 -4.9", aim: "0 1.22", fov: 33, roll: -3 },
});
