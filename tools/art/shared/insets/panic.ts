import {
  add,
  ball,
  carve,
  chain,
  clouds,
  cracks,
  disc,
  limb,
  mix,
  noise,
  place,
  random,
  rgb,
  type Shape,
  smooth,
  times,
  type Vec,
} from "../../engine";
import { DOORLIGHT, halo, lamp, neon, plain, stuff } from "../../recipe";
import { nowhere, stone } from "../stage";

const RED = 0xff2438;
const next = random(2);
const eyeball = stuff(([x, y]) => {
  const r = Math.hypot(x, y),
    fibre = noise((x / r) * 14, (y / r) * 14, r * 6);
  if (r < 0.085) return { color: [0, 0, 0] };
  if (r < 0.29) return { color: [0, 0, 0], glow: rgb(RED, (0.05 + fibre ** 2 * 1.3) * smooth(0.29, 0.19, r)) };
  const vein = smooth(0.07, 0, cracks(x * 4 + clouds(x * 9, y * 9), y * 8)) * smooth(0.3, 0.65, r);
  return { color: mix(rgb(0xe8dcc4), rgb(RED, 0.5), vein) };
}).where(([x, y]) => Math.hypot(x + 0.09, y - 0.1) < 0.035, neon(0xffffff, 2));
const lid = (lift: number): Vec[] =>
  times(21, (i) => i / 10 - 1).map((t) => [t * 0.84, (1 - t * t) * lift, -0.05 - 0.2 * (1 - t * t)]);
const splinters = times(34, (i) =>
  place(
    { roll: i * 10.6 + next(-4, 4) },
    stone.slab(`${next(0.7, 1.1)} 0, 2.6 ${next(0.03, 0.2)}, 2.6 -0.06`, 0.04, 0, 0.4),
  ),
);
const lash = (root: Vec): Shape => limb(root, add(root, [root[0] * 0.25, 0.07 + next(0, 0.08), 0]), 0.012, 0);

/** One staring eye, with the dark splintering away from it. */
export default nowhere({
  accent: RED,
  props: [
    eyeball.shape(carve(carve(ball("0 0", "0.86 0.6 0.3"), disc("0 -0.66", 3, 2, 1.08)), disc("0 0.75", 3, 2, 1.13))),
    plain(0x241a1e, 0.3).shape(chain(lid(0.43), 0.05), chain(lid(-0.38), 0.032), lid(0.43).slice(2, -2).map(lash)),
    splinters,
  ],
  pose: { at: [0, 3, 0] },
  lamps: [lamp("-0.3 2.95 -0.85", DOORLIGHT, 0.42, { size: 0.1 }), lamp("0.8 2.3 -0.4", RED, 0.25, { size: 0.1 })],
  fog: { ...halo(rgb(RED, 1.1), [0, 0], 0.58), depth: 30 },
  view: { at: "0 3 -3.1", aim: "0 3", roll: 8 },
});
