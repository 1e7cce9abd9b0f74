import { ball, box, carve, cloth, hash, moved, neon, place, steel, stripe, stuff, times, wood } from "../../../recipe";
import { keepsake } from "../keepsake";

const panels = stuff((p, n) =>
  cloth(stripe(Math.atan2(p[2], p[0]), Math.PI / 2.5) < Math.PI / 10 ? 0xffd020 : 0xe09010)(p, n),
);
const scallops = times(10, (i) => ball(moved({ yaw: i * 36 }, [1.02, 0.98, 0]), 0.31));

export default keepsake({
  accent: 0x5060a8,
  props: [
    panels.shape(
      scallops.reduce(
        (dome, bite) => carve(dome, bite),
        carve(ball([0, 1.1, 0], [1.05, 0.72, 1.05]), box([0, 0.15, 0], [3, 2, 3])),
      ),
    ),
    steel.rod("0 0.4, 0 2", 0.03),
    wood.curve("0 0.5, 0 0.05, -0.38 0.05, -0.38 0.32", 0.07),
  ],
  pose: { roll: -16 },
  extras: times(22, (i) =>
    place(
      { at: [(i % 2 ? 1 : -1) * (1.1 + hash(i) * 0.4), hash(i, 1) * 2, 0.3] },
      neon(0xb0d0ff, 1).rod("0 0, 0 0.2", 0.012, 0.002),
    ),
  ),
  view: { zoom: 1.26, tilt: 4 },
});
