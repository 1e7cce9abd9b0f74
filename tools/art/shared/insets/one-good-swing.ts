import { debris } from "../../props/debris";
import { curve } from "../../props/forms";
import { add, halo, lamp, mottled, neon, place, plain, rgb, scatter, smooth, type Vec, wheel } from "../../recipe";
import { nowhere, stone } from "../stage";

const INDIGO = 0x8c98ff;
const face = mottled(0xa8aebc, 0.4, 1, "9 9 9", 0.15);
const head = mottled(0x3c414c, 0.4, 1, "9 9 9", 0.15).where(([x]) => Math.abs(x) > 0.33, face);
const trail = (radius: number, span: number): Vec[] =>
  curve(12, (t) => add([0, -1.8, 0.1], wheel(Math.PI / 2 + 0.28 + span * t, radius)));
const flash = scatter(22, 7, (next, i) => wheel((i * Math.PI) / 11, i % 2 ? 0.2 : next(0.45, 0.85)));
// The nearer a brick is to the blow, the farther it flies.
const wall = scatter(13 * 5, 4, (next, brick) => {
  const [course, i] = [Math.floor(brick / 5), brick % 5];
  const [x, y] = [0.42 + i * 0.37 + (course % 2) * 0.18, 0.085 + course * 0.175];
  const rise = y - 0.86,
    force = smooth(0.75 + i * 0.06, 0.15, Math.abs(rise));
  const at = add([x, y, 0], [next(0.1, 0.4 + i * 0.12), rise * 0.45, next(-0.4, 0.2)], force);
  const pose = { at, roll: force * (rise * 90 + next(-40, 40)), yaw: force * next(-40, 40), size: 1 - force * 0.2 };
  return place(pose, stone.box("0 0", "0.35 0.155 0.2", 0.012));
});

/** A sledgehammer comes round and bursts a wall. */
export default nowhere({
  accent: INDIGO,
  props: [
    head.box("0 0", "0.86 0.4 0.38", 0.045),
    plain(0x8a6238).rod("0 0.18, 0 -1", 0.055, 0.065),
    [1.66, 1.8, 1.94].map((radius, i) => neon(0xc4caff, 2).rod(trail(radius, 0.35 + i * 0.1), 0.016, 0.001)),
  ],
  pose: { at: [-0.28, 1.04, -0.3], roll: -27, yaw: -12 },
  extras: [
    wall,
    place({ at: [0.22, 0.86, 0.35] }, neon(0xdde0ff, 3).slab(flash, 0.01, 0)),
    debris(stone, 46, "0.75 0.86 -0.3", "0.7 0.7 0.3", 0.11),
  ],
  lamps: [
    lamp("0.4 0.9 -0.55", 0xdde0ff, 0.8, { size: 0.1 }),
    lamp("-1.2 2.2 -1.8", INDIGO, 4, { size: 0.3 }),
    lamp("-1 1.8 2.4", INDIGO, 14),
  ],
  fog: halo(rgb(INDIGO, 1.5), [0.1, 0.07], 0.52),
  view: { at: "-0.4 0.55 -4", aim: "0 0.85" },
});
