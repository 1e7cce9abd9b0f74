import { bone, box, cloth, hash, iron, lamp, neon, place, roughen, times, wood } from "../../../recipe";
import { coin } from "../../../worlds/magpie-motel/props/loot";
import { grass, LAMPLIGHT, turf, wayside } from "../wayside";

const WATER = 0x50f0d0;

/** Light comes up from a long way down. */
export default wayside({
  dusk: 0x4858a8,
  ground: turf,
  view: { at: "1.7 1.9 -5.4", aim: "0 1.25 0" },
  dust: WATER,
  lamps: [lamp("0 0.62 0", WATER, 4.5, { aim: "0 3 0", cone: 62, haze: 0.05 }), lamp("-1 1.3 -1.8", LAMPLIGHT, 2.4)],
  props: [
    times(4, (row) =>
      times(13, (i) =>
        place(
          { yaw: (i + row / 2) * 27.7 },
          cloth(hash(i, row) < 0.3 ? 0x687858 : 0x888484).shape(
            roughen(box([0, 0.1 + row * 0.2, 0.76], [0.38, 0.19, 0.22], 0.04), 0.04, [9, 9 + i, 9]),
          ),
        ),
      ),
    ),
    neon(WATER, 1.6).lathe("0.66 0.4, 0.66 0.45"),
    wood.box("-0.8 1.4, 0.8 1.4", "0.1 1.4 0.12"),
    wood.rod("-0.8 1.65, 0.8 1.65", 0.06),
    iron.rod("0.8 1.65, 1.02 1.65, 1.02 1.4, 1.22 1.4", 0.02),
    [-1, 1].map((side) =>
      times(4, (i) =>
        place(
          { at: [0, 2.5 - i * 0.135, side * (0.08 + i * 0.19)], pitch: side * 28 },
          cloth(0x784838).box(
            times(7, (j) => [(j - 3) * 0.3 + (i % 2) * 0.07, 0, 0]),
            "0.285 0.03 0.28",
          ),
        ),
      ),
    ),
    bone.rod("-0.18 1.65, 0.18 1.65", 0.08),
    bone.rod("0.1 1.6, 0.1 1.35", 0.012),
    [wood.lathe("0.12 0.98, 0.16 1.22", "0.1 0"), iron.ring("0.1 1.22", 0.15, 0.01)],
    times(9, (i) =>
      place(
        { at: [hash(i) * 1.2 - 0.6, 0.85 + hash(i, 1) * 0.6, hash(i, 2) * 0.4 - 0.45], yaw: i * 25, size: 0.075 },
        coin(),
      ),
    ),
    grass(3.5),
  ],
});
