import { bone, cloth, hash, place, times } from "../../../recipe";
import { kelp, navy, orange } from "../props/life";
import { sunk } from "../props/water";

const weed = cloth(0x0c4858);

/** Kelp has grown through a lifebuoy. */
export default sunk({
  props: [
    place(
      { at: [0, 0.95, 0], yaw: 20, roll: 30 },
      orange.ring("0 0", 0.46, 0.14),
      bone.ball("0.46 0, -0.46 0, 0 0.46, 0 -0.46", 0.155),
    ),
    times(5, (i) => kelp([i * 0.38 - 0.76, 0, i % 2 ? -0.25 : 0.3], 1.3 + hash(i) * 0.4, i * 2, weed)),
  ],
  view: { zoom: 1.2 },
  extras: times(6, (i) => kelp([i * 0.9 - 2.3, 0, 2], 2.4, i, navy)),
});
