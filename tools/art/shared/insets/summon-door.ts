import { curve } from "../../props/forms";
import { add, DOORLIGHT, halo, lamp, mottled, neon, place, polar, rgb, times, wheel } from "../../recipe";
import { nowhere } from "../stage";

const VIOLET = 0xa95cff;
const [gilt, line] = [mottled(0xe8c070, 0.3, 1, "14 14 14", 0.4), neon(0xc08aff, 6)];

/** A key hangs in the air while a doorway draws itself behind it. */
export default nowhere({
  accent: VIOLET,
  props: [
    gilt.disc("-0.66 0", 0.27, 0.07, 0.165),
    [1.6, 3.14, 4.68].map((angle) => gilt.ball([add([-0.66, 0, 0], wheel(angle, 0.29))], 0.055)),
    gilt.rod("-0.42 0, 0.85 0", 0.045),
    gilt.ball("-0.33 0, -0.24 0, 0.36 0", "0.03 0.08 0.08"),
    gilt.slab("0.48 0, 0.48 -0.29, 0.57 -0.29, 0.57 -0.17, 0.67 -0.17, 0.67 -0.29, 0.78 -0.29, 0.78 0", 0.04, 0.006),
  ],
  pose: { at: [-0.1, 0.85, -1], yaw: -16, roll: 10 },
  extras: place(
    { at: [0.55, 0, 1.2], yaw: 20 },
    line.rod([[-0.62, 0, 0], ...curve(15, (t) => polar("0 1.5", 0.62, 180 - t * 180)), [0.62, 1.2, 0]], 0.022),
    times(6, (i) => line.ball([[0.62, 1.05 - i * 0.18, 0]], 0.03 - i * 0.003)),
  ),
  lamps: [
    lamp("0.5 1.3 0.9", VIOLET, 4, { haze: 0.02 }),
    lamp("-0.5 2 -1.9", DOORLIGHT, 2.4, { aim: "0 0.9 -1", cone: 50, size: 0.1 }),
  ],
  fog: halo(rgb(VIOLET, 0.75), [0.08, 0.08], 0.48),
  motes: [{ count: 240, near: 3, far: 6, size: 0.007, streak: [0, 0.03, 0], glow: rgb(VIOLET, 1.6) }],
});
