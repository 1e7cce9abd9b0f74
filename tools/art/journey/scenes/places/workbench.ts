import { clouds, place, rgb, stripe, times } from "../../../engine";
import { debris } from "../../../props/debris";
import { bone, brass, enamel, iron, lamp, leather, neon, steel, stuff, wood } from "../../../recipe";
import { table } from "../props";
import { LAMPLIGHT, turf, wayside } from "../wayside";

const pegboard = stuff(([x, y]) => ({
  color: rgb(0x585048, Math.hypot(stripe(x, 0.07), stripe(y, 0.07)) < 0.008 ? 0.05 : 0.2 + clouds(x * 3, y * 3)),
}));
const vice = enamel(0x3070a8);

/** A lamp, a vice, and tools on their hooks. */
export default wayside({
  dusk: 0x4878b0,
  ground: turf,
  view: { at: "-1.1 1.45 -3.1", aim: "0 1.28 0" },
  lamps: [
    lamp("0.15 1.8 -0.15", LAMPLIGHT, 2.6, { aim: "-0.05 0.9 0.15", cone: 68, haze: 0.035 }),
    lamp("-0.7 1.5 -0.7", LAMPLIGHT, 0.8),
  ],
  props: [
    table(2.2, 0.85, 0.9),
    pegboard.box("0 1.42 0.42", "2 1.04 0.03"),
    wood.box("-1 1.45 0.4, 1 1.45 0.4", "0.06 1.1 0.07"),
    iron.rod("0.9 0.9 0.1, 0.85 1.6 0.1, 0.15 2.02 -0.15", 0.014),
    enamel(0x308058).lathe("0.19 1.87, 0.13 1.97, 0.04 2.04", "0.15 0 -0.15"),
    neon(LAMPLIGHT, 12).ball("0.15 1.87 -0.15", "0.09 0.03 0.09"),
    place(
      { at: [-0.55, 0.9, -0.28] },
      vice.slab("-0.16 0, -0.1 0.06, -0.2 0.1, -0.2 0.16, -0.06 0.17, 0 0.25, 0.04 0.25, 0.04 0.06, 0.1 0", 0.12),
      vice.slab("0.1 0.06, 0.1 0.25, 0.15 0.25, 0.21 0.13, 0.2 0.06", 0.12),
      steel.rod("0 0.1, 0.28 0.1", 0.022),
      steel.rod("0.28 0.2 0.04, 0.28 -0.08 -0.1", 0.011),
      brass.box("0.07 0.29", "0.035 0.16 0.08"),
    ),
    place(
      { at: [0, 1.4, 0.37] },
      steel.slab("-0.85 0.2, -0.68 0.2, -0.76 -0.35, -0.83 -0.35", 0.005, 0.003),
      leather.disc("-0.77 0.27", 0.09, 0.03, 0.045),
      [
        wood.rod("-0.5 -0.2, -0.5 0.2", 0.02),
        iron.slab("-0.61 0.2, -0.61 0.27, -0.45 0.28, -0.37 0.18, -0.46 0.21", 0.04),
      ],
      times(4, (i) =>
        place(
          { at: [-0.25 + i * 0.12, 0.2, 0], size: 1 - i * 0.14 },
          steel.rod("0 -0.04, 0 -0.35", 0.016),
          steel.ring("0 0, 0 -0.38", 0.035, 0.013),
        ),
      ),
      times(3, (i) =>
        place(
          { at: [0.33 + i * 0.11, 0.15, 0] },
          enamel(0xe04028).rod("0 0, 0 -0.12", 0.024),
          steel.rod(
            [
              [0, 0, 0],
              [0, -0.28 - i * 0.05, 0],
            ],
            0.008,
          ),
        ),
      ),
    ),
    brass.lathe("0.08 0, 0.08 0.07, 0.015 0.12, 0.004 0.28", "0.6 0.9 -0.1"),
    wood.box("0.15 0.93 -0.15", "0.45 0.05 0.14"),
    debris(bone, 40, [0, 0.905, -0.25], [0.6, 0.005, 0.16], 0.035),
  ],
});
