import { lathe } from "../../../props/forms";
import { ash, ball, blend, brass, cloth, hash, lamp, limb, neon, place, soot, steel, wood } from "../../../recipe";
import { stitched } from "../../keepsakes/props";
import { somebody, streetLight, table } from "../props";
import { LAMPLIGHT, wayside } from "../wayside";

/** He has no shop: only a street lamp, a dummy and his shears. */
export default wayside({
  dusk: 0x907058,
  ground: ash,
  view: { at: "0 1 -5.9", aim: "0 1.5 0" },
  lamps: [
    lamp("-0.1 2.9 -0.3", LAMPLIGHT, 11, { aim: "0 0 -0.1", cone: 42, haze: 0.02 }),
    lamp("-1.5 1.5 -1.5", LAMPLIGHT, 1),
  ],
  props: [
    place({ size: 0.97 }, streetLight("-0.7 0 0.5")),
    place(
      { at: [0.65, 0, 0], roll: 5, size: 1.15 },
      somebody(cloth(0x403850), "-0.36 1.18 -0.1, -0.52 1.4 -0.2", "0.38 1.12, 0.2 0.95 -0.1"),
      cloth(0xffd040).curve("-0.1 0.85 -0.14, -0.1 1.45 -0.14, 0 1.52 0.1, 0.1 1.45 -0.14, 0.12 1.02 -0.14", 0.016),
      neon(0xffd8a0, 1.2).disc("-0.06 1.65 -0.09, -0.005 1.65 -0.1", 0.016, 0.006),
      soot.lathe("0.15 1.69, 0.095 1.71, 0.095 1.78, 0.05 1.83"),
      ["-0.12 1.56 -0.14", "-0.09 1.52 -0.15", "0.06 1.54 -0.16"].map((tip) =>
        steel.rod(`-0.02 1.57 -0.09, ${tip}`, 0.003),
      ),
      [12, 52].map((roll) =>
        place(
          { at: [-0.58, 1.52, -0.22], roll },
          neon(0xe8f0ff, 0.8).slab("-0.025 -0.06, -0.02 0.2, 0 0.42, 0.02 -0.06", 0.005, 0.002),
          brass.ring("0 -0.12", 0.045, 0.012),
        ),
      ),
    ),
    place(
      { at: [-0.85, 0, -0.4], yaw: -20 },
      stitched(cloth(0xb03038), 0xffffff, (x, y) => Math.min(Math.abs(x), Math.abs(y - 1.08))).shape(
        blend(
          0.12,
          ball([0, 1.35, 0], [0.24, 0.2, 0.14]),
          limb([0, 1.3, 0], [0, 0.9, 0], 0.11),
          lathe("0 0.6, 0.27 0.6, 0.17 0.95, 0 0.95"),
        ),
      ),
      wood.lathe("0.22 0, 0.03 0.1, 0.025 1.55, 0.06 1.58, 0.02 1.68"),
    ),
    place({ at: [1.8, 0, 0.1] }, table(0.8, 0.5, 0.55)),
    [0x3070b0, 0xd0b060, 0x488858].map((hex, i) =>
      cloth(hex).box([[1.8 + hash(i) * 0.08, 0.61 + i * 0.11, 0.1]], "0.6 0.11 0.35", 0.05),
    ),
  ],
});
