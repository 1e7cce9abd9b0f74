import { debris } from "../../props/debris";
import { SEARCHING } from "../../props/stances";
import { survivor } from "../../props/survivor";
import { gunmetal, halo, hash, lamp, neon, place, rgb, times } from "../../recipe";
import { nowhere, stone } from "../stage";

const GOLD = 0xffd75e;

/** A torch beam finds an arch in the dark. */
export default nowhere({
  accent: GOLD,
  props: [
    survivor(SEARCHING, GOLD),
    gunmetal.rod("0.48 1.16 -0.12, 0.64 1.16 -0.1", 0.025, 0.045),
    neon(GOLD, 30).ball("0.675 1.16 -0.1", "0.02 0.045 0.045"),
  ],
  pose: { at: [-1.15, 0, 0] },
  extras: place(
    { at: [1.25, 0, 1.3], yaw: 32 },
    times(9, (i) => place({ at: [0, 1.15, 0], roll: i * 22.5 }, stone.box("0.62 0", "0.28 0.22 0.4", 0.02))),
    times(8, (i) =>
      stone.box([[i % 2 ? 0.62 : -0.62, 0.13 + (i >> 1) * 0.26, 0]], [0.28 + hash(i) * 0.14, 0.245, 0.4], 0.02),
    ),
    debris(stone, 22, "0 0.04 -0.5", "1.3 0.02 0.6", 0.35),
  ),
  lamps: [lamp("-0.42 1.16 -0.08", GOLD, 26, { aim: "1.3 1.05 0.9", cone: 25, size: 0.02, haze: 0.03 })],
  fog: halo(rgb(0x8d8668), [-0.2, 0.08], 0.42),
});
