import { doorFrame, doorLeaf } from "../../../props/doorway";
import { bone, brass, cloth, enamel, lamp, neon, place, soot, times, wood } from "../../../recipe";
import { oddments, shadedLamp, table } from "../props";
import { grass, LAMPLIGHT, turf, wayside } from "../wayside";

const sofa = cloth(0xb85838);

/** A whole house, laid out on a lawn. */
export default wayside({
  dusk: 0xe09078,
  ground: turf,
  view: { at: "0.3 1.8 -6.8", aim: "0 1.05 0" },
  lamps: [
    lamp("-0.75 1.55 0.3", LAMPLIGHT, 4, { haze: 0.008 }),
    lamp("0.8 2.2 -1.4", LAMPLIGHT, 5),
    lamp("-1.8 2 -1.3", LAMPLIGHT, 2.5),
  ],
  props: [
    cloth(0x883040).box("-1.2 0 -0.2", "2.8 0.03 2"),
    place(
      { at: [-1.9, 0, 0.4], yaw: -24 },
      sofa.box("-0.36 0.32, 0.36 0.32", "0.72 0.4 0.7", 0.1),
      sofa.box("-0.36 0.68 0.32, 0.36 0.68 0.32", "0.74 0.62 0.24", 0.11),
      sofa.box("-0.8 0.4, 0.8 0.4", "0.22 0.6 0.8", 0.1),
    ),
    shadedLamp("-0.75 0 0.3", 1.55),
    place({ at: [1.1, 0, -0.4], yaw: 10 }, table(1.8, 0.7, 0.72), oddments("0 0.72", 5, 0.34, 2)),
    place(
      { at: [0.2, 0, 2] },
      doorFrame(bone, 1, 2.1, 0.08),
      place({ at: [-0.5, 0, 0], yaw: 35 }, doorLeaf(enamel(0x2c5a7c))),
    ),
    place(
      { at: [2.6, 0, 1.2], yaw: 20 },
      wood.box("0 0.85", "0.4 1.7 0.3"),
      wood.box("0 1.85", "0.54 0.52 0.36", 0.1),
      neon(0xf0e0c0, 0.6).disc("0 1.86 -0.18", 0.19, 0.02),
      soot.rod("0 2 -0.2, 0 1.86 -0.2, 0.1 1.8 -0.2", 0.012),
      brass.disc("0 0.8 -0.16", 0.1, 0.02),
      brass.rod("0 0.8 -0.16, 0 1.55 -0.16", 0.012),
    ),
    times(9, (i) =>
      place({ at: [3 + i * 0.22, 0, 4] }, wood.box([[0, 0.09 + i * 0.09, 0]], [0.22, 0.18 + i * 0.18, 0.8])),
    ),
    place(
      { at: [-0.35, 0, -1.5], yaw: 15 },
      table(0.45, 0.4, 0.42),
      enamel(0xe03028).box("0 0.53", "0.3 0.22 0.22", 0.02),
      soot.box("0 0.58 -0.11", "0.16 0.025 0.01"),
    ),
    soot.curve("-3.6 2.8 1, -1.5 2.2 1, 1.5 2.2 1, 3.6 2.8 1", 0.008),
    times(15, (i) =>
      place(
        { at: [(i - 7) * 0.45, 2.19 + (i - 7) ** 2 * 0.0105, 1], roll: (i - 7) * 2.5 },
        neon([0xe85040, 0xf0d060, 0x60b0d0][i % 3], 0.4).slab("-0.12 0, 0.12 0, 0 -0.26", 0.005),
      ),
    ),
    grass(4.5),
  ],
});
