import { clouds, place, rgb, stripe } from "../../../engine";
import { debris } from "../../../props/debris";
import { doorFrame, doorLeaf } from "../../../props/doorway";
import { bone, brass, cloth, enamel, glint, lamp, neon, soot, stuff, wood } from "../../../recipe";
import { boards } from "../../../recipe/stages";
import { doorKey } from "../../../worlds/magpie-motel/props/loot";
import { lens } from "../../keepsakes/props";
import { terraceHouse } from "../../road/street";
import { clod } from "../../wake/ground";
import { shadedLamp, table } from "../props";
import { LAMPLIGHT, wayside } from "../wayside";

const paper = stuff(([x, y]) => ({
  color: rgb(stripe(x, 0.16) < 0.03 ? 0x70806c : 0x4c6058, y < 0.5 ? 0.25 : 0.3 + clouds(x * 3, y * 2)),
}));

/** The front door stands open on a street that is coming loose. */
export default wayside({
  dusk: 0xf88878,
  ground: boards,
  view: { at: "-0.5 1.35 -3.5", aim: "0.15 1.2 0" },
  lamps: [
    lamp("-1.05 1.3 -0.05", LAMPLIGHT, 1.1, { haze: 0.01 }),
    lamp("-0.9 1.7 -1", LAMPLIGHT, 1.1),
    lamp("1.9 2.4 3.4", 0xffd0b0, 2.5),
  ],
  props: [
    paper.box("-1.85 1.5 0.5, 4.1 1.5 0.5", "4.9 3 0.12"),
    paper.box("1 2.7 0.5", "2 1.1 0.12"),
    place(
      { at: [1.12, 0, 0.45] },
      doorFrame(bone, 1.02, 2.1, 0.08),
      place({ at: [0.52, 0, -0.05], yaw: 62 }, doorLeaf(enamel(0x2c5a7c))),
    ),
    place({ at: [-0.55, 0, 0] }, table(1.6, 0.62, 0.85)),
    shadedLamp("-1.05 0.85 -0.05", 0.48),
    bone.lathe("0.08 0, 0.17 0.03", "-0.2 0.85 -0.08"),
    cloth(0xd09040).ball("-0.24 0.9 -0.08, -0.15 0.92 -0.08", "0.07 0.035 0.06"),
    bone.lathe("0.04 0, 0.05 0.11", "0.08 0.85 0"),
    enamel(0xb83030).box("-0.62 0.91", "0.26 0.12 0.18", 0.02),
    [
      neon(0x40e0b0, 1.5).ball("-0.8 0.88 -0.24", 0.028),
      brass.ring("-0.8 0.88 -0.24", 0.04, 0.01),
      glint("-0.78 0.91 -0.28", 0.06),
    ],
    wood.box("-0.3 1.55 0.42", "0.6 0.72 0.05"),
    lens(0x405868).box("-0.3 1.55 0.41", "0.5 0.62 0.05"),
    place({ at: [0.25, 1.55, 0.4], size: 0.26 }, doorKey()),
    place(
      { at: [2.75, 1.05, 5], roll: 15, yaw: 8, size: 0.14 },
      terraceHouse(2),
      place({ at: [0, 0, 2], size: 2.6 }, clod()),
    ),
    place({ at: [6.9, -0.1, 12], roll: -14, size: 0.16 }, terraceHouse(3)),
    debris(soot, 70, [4.6, 2, 9], [1.6, 2.4, 1], 0.22),
  ],
});
