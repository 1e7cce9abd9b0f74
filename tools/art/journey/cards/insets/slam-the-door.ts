import { debris } from "../../../props/debris";
import { doorFrame, doorLeaf } from "../../../props/doorway";
import { ACCENT, brass, cloth, hash, lamp, neon, type Point, place, polar, recipe, soot, times } from "../../../recipe";

/** The door hits its frame, and the frame jumps. */
export default recipe({
  stage: "plain",
  accent: ACCENT.runner,
  props: [doorFrame(soot, 1.08, 2.12, 0.14), place({ at: [-0.5, 0, -0.1], yaw: 6 }, doorLeaf(cloth(0x9a6848)))],
  pose: { roll: -9, yaw: -12 },
  lamps: [lamp("-0.6 2.2 -0.7", 0xffe8cc, 3)],
  extras: [
    neon(0x98d0ff, 1.4).slab(
      times(26, (i): Point => {
        const [x, y] = polar("0 1.1", i % 2 ? 0.85 : 1.35 + hash(i) * 0.6, i * 13.85);
        return [x, y];
      }),
      0.01,
      0,
      0.3,
    ),
    [-1.1, 1.1].map((x) => debris(soot, 12, [x, 1.3, -0.1], [0.5, 1, 0.1], 0.2)),
    brass.ball("0.38 0.98 -0.3", 0.075),
  ],
  view: { zoom: 1.02 },
});
