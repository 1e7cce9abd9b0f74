import { hash, type Parts, place, stripe, stuff, times, type Vec } from "../../../recipe";
import { red, white } from "../props/film";
import { still } from "../props/still";

const tub = stuff((p, n) => (stripe(Math.atan2(p[2], p[0]), 0.52) < 0.13 ? red : white)(p, n));
const kernel = (seed: number, at: Vec): Parts =>
  place({ at, roll: seed * 67, yaw: seed * 31 }, white.ball("0 0, 0.07 0.04, -0.03 0.07 -0.04", 0.062));

/** A striped tub, heaped past its brim. */
export default still({
  stage: "bench",
  props: [
    tub.lathe("0.42 0, 0.62 1.15"),
    times(70, (i) =>
      kernel(i, [Math.cos(i * 2.4) * 0.07 * Math.sqrt(i), 1.65 - i * 0.007, Math.sin(i * 2.4) * 0.07 * Math.sqrt(i)]),
    ),
  ],
  extras: times(12, (i) => kernel(i, [(i % 2 ? 1 : -1) * (0.6 + hash(i) * 0.8), 0.07, hash(i, 4) - 0.7])),
  view: { tilt: 10 },
});
