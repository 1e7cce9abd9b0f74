import { cloth, hash, iron, neon, place, rust, times } from "../../../recipe";
import { omen } from "../omen";

const mould = cloth(0x78a868);
const water = neon(0xb8f0d8, 1.2);
const toadstool = [
  cloth(0xe8e0c8).rod("0 0, 0 0.5", 0.07, 0.05),
  mould.lathe("0.3 0.45, 0.26 0.58, 0.14 0.68, 0.02 0.7"),
];

/** A tap drips on the mould that climbs its pipe. */
export default omen({
  stage: "wall",
  props: [
    rust.curve("0.6 0, 0.6 1.5, 0.5 1.55, -0.2 1.55, -0.25 1.5, -0.25 1.25", 0.11),
    iron.rod("0.15 1.55, 0.15 1.82", 0.04),
    iron.rod("-0.05 1.82, 0.35 1.82", 0.045),
    water.ball("-0.25 1, -0.25 0.72", "0.05 0.08 0.05"),
    mould.blob(
      [
        ["0.6 0, 0.6 0.9", 0.28, 0.11],
        ["-0.8 0, 1 0", 0.12],
      ],
      0.14,
    ),
    times(5, (i) =>
      place({ at: [i * 0.36 - 0.8, 0, -0.3], size: 0.45 + hash(i, 4) * 0.6, roll: 16 - i * 9 }, toadstool),
    ),
  ],
  pose: { yaw: 10 },
});
