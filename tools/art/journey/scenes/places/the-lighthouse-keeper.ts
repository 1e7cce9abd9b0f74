import { clouds, cracks, type Material, place, rgb, roughen, smooth } from "../../../engine";
import { lathe } from "../../../props/forms";
import { cloth, enamel, lamp, leather, neon, rock, soot } from "../../../recipe";
import { lighthouse } from "../../../worlds/fog-ferry-terminal/props/harbour";
import { somebody } from "../props";
import { LAMPLIGHT, wayside } from "../wayside";

const seabed: Material = ([x, , z]) => ({
  color: rgb(0x988870, (0.3 + clouds(x, z)) * smooth(0, 0.1, cracks(x * 1.3, z * 1.3))),
});

/** She has kept the lamp lit since the sea went away. */
export default wayside({
  dusk: 0x48a098,
  ground: seabed,
  view: { at: "0 0.9 -6", aim: "0 1.65 0" },
  lamps: [
    lamp("5.7 10.35 24", 0xfff0bc, 700, { aim: "-30 9 22", cone: 14, haze: 0.012 }),
    lamp("-0.62 1.05 -0.35", LAMPLIGHT, 1.5, { haze: 0.02 }),
    lamp("2 3 18", LAMPLIGHT, 30),
  ],
  props: [
    place({ at: [6.5, 0.6, 24], size: 0.92 }, lighthouse()),
    place(
      { at: [-1.1, 0, 0] },
      somebody(cloth(0x485868), "-0.48 1.42, -0.8 1.56", "0.3 1.15 -0.1, 0.48 1.32 -0.2"),
      cloth(0x485868).shape(roughen(lathe("0 0.12, 0.36 0.12, 0.15 1.05, 0 1.05"), 0.06, [14, 1, 14])),
      cloth(0xa83828).blob(
        [
          ["-0.2 1.36, 0 1.46, 0.2 1.36", 0.075],
          ["0 1.35 -0.06, 0.02 1.15 -0.1", 0.1, 0.03],
        ],
        0.03,
      ),
      rock.ball("0.07 1.75", 0.06),
      [
        soot.lathe("0.09 1.2, 0.01 1.3", "0.48 0 -0.2"),
        soot.lathe("0.08 0.96, 0.08 1", "0.48 0 -0.2"),
        neon(LAMPLIGHT, 6).ball("0.48 1.1 -0.2", "0.06 0.1 0.06"),
      ],
    ),
    enamel(0xb04020).lathe("0.15 0, 0.15 0.3, 0.04 0.42, 0.04 0.48", "-0.3 0 0.2"),
    place(
      { at: [-6, 0.2, 13], roll: 10, pitch: -22, yaw: 20 },
      leather.slab("-1.6 0, -2.3 1.1, 0 0.8, 1.8 0.9, 1.6 0", 1),
      soot.rod("0 0.8, 0 3.6", 0.05),
      soot.rod("-0.9 2.8, 0.9 2.8", 0.035),
    ),
  ],
});
