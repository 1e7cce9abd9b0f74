import { hash, place, times } from "../../../engine";
import { bone, enamel, soot, steel } from "../../../recipe";
import { keepsake } from "../keepsake";

const screw = [
  steel.lathe("0.01 0, 0.075 0.2, 0.075 0.95, 0.22 1.1, 0.2 1.15"),
  times(7, (i) => place({ at: [0, 0.2 + i * 0.1, 0], roll: 12 }, steel.ball("0 0", "0.125 0.025 0.125"))),
];

export default keepsake({
  accent: 0xb85828,
  props: [
    enamel(0x2088a8).lathe("0.72 0, 0.72 0.85"),
    bone.lathe("0.73 0.3, 0.73 0.55"),
    [0.03, 0.86].map((y) => place({ at: [0, y, 0], pitch: 90 }, steel.ring("0 0", 0.72, 0.04))),
    soot.lathe("0.69 0.8, 0.69 0.86"),
    times(5, (i) =>
      place({ at: [(i - 2) * 0.2, 0.45 + (i % 2) * 0.28, hash(i) * 0.5 - 0.25], roll: (2 - i) * 15 }, screw),
    ),
  ],
  view: { zoom: 1.06 },
});
