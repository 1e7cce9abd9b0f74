import { ball, blend, bone, carve, cloth, lamp, limb, metal, place, soot, wood } from "../../../recipe";
import { tarmac } from "../../../recipe/stages";
import { suitcase } from "../../../worlds/magpie-motel/props/loot";
import { oddment } from "../props";
import { wayside } from "../wayside";

const oilskin = metal(0xffd820, 0xc89010);

/** A small figure in a yellow coat, waiting to be collected. */
export default wayside({
  dusk: 0x587898,
  ground: tarmac,
  view: { at: "-0.4 0.7 -3.7", aim: "-0.15 0.78 0" },
  dust: 0xb0d0ff,
  lamps: [lamp("-0.2 2.7 -0.7", 0xffe0b0, 11, { aim: "0.15 0 0", cone: 26, haze: 0.014 })],
  props: [
    place(
      { at: [0.2, 0, 0], yaw: 24 },
      place({ size: 1.25 }, suitcase(0x885030)),
      oilskin.blob(
        [
          ["0 0.62, 0 0.86 -0.02", 0.165, 0.1],
          ["-0.12 0.86, -0.18 0.7 -0.06, -0.04 0.62 -0.2", 0.05, 0.04],
          ["0.12 0.86, 0.18 0.7 -0.06, 0.04 0.62 -0.2", 0.05, 0.04],
        ],
        0.02,
      ),
      oilskin.shape(
        carve(
          blend(0.06, ball([0, 1.04, -0.03], 0.135), limb([0, 1.08, 0], [0, 1.16, 0.08], 0.07, 0.02)),
          ball([0, 1.01, -0.14], 0.1),
        ),
      ),
      soot.ball("0 1.02 -0.04", 0.1),
      [-0.075, 0.075].map((x) =>
        place(
          { at: [x, 0, 0], pitch: x * 30 },
          soot.rod("0 0.55 -0.05, 0 0.54 -0.22, 0 0.38 -0.24", 0.04),
          cloth(0xd82820).rod("0 0.38 -0.24, 0 0.24 -0.24, 0 0.23 -0.31", 0.047),
        ),
      ),
      bone.box("0.03 0.8 -0.15", "0.06 0.09 0.01"),
    ),
    place({ at: [0.85, 0, -0.1], size: 0.3, roll: 10 }, oddment(4)),
    [
      wood.rod("-1.05 0 0.6, -1.05 1.75 0.6", 0.035),
      bone.slab("-1.5 1.52, -1.38 1.6, -0.85 1.6, -0.85 1.44, -1.38 1.44", 0.02, 0.01, 0.55),
      bone.slab("-1.2 1.2, -1.2 1.35, -0.7 1.38, -0.58 1.31, -0.7 1.23", 0.02, 0.01, 0.55),
    ],
  ],
});
