import { brass, cloth, iron, outline } from "../../../recipe";
import { keepsake } from "../keepsake";
import { stitched } from "../props";

const POCKET = "-0.75 1.35, 0.75 1.35, 0.68 0.35, 0 0.05, -0.68 0.35";
const edge = outline(POCKET);

export default keepsake({
  accent: 0xf0b090,
  props: [
    stitched(cloth(0x2c58a0), 0xffc050, (x, y) =>
      Math.min(Math.abs(edge(x, y) + 0.08), Math.abs(y - 0.65 - Math.abs(x) * 0.35)),
    ).slab(POCKET, 0.24, 0.05),
    brass.ball("-0.64 1.25 -0.17, 0.64 1.25 -0.17", "0.07 0.07 0.03"),
    cloth(0xc82828).slab("-0.62 1.3, -0.55 1.85, -0.3 1.6, -0.1 1.75, 0.05 1.3", 0.06, 0.03),
    iron.rod("0.3 1.3, 0.4 1.62", 0.05),
    iron.ring("0.45 1.78", 0.15, 0.05),
  ],
  pose: { yaw: -16, roll: 5 },
});
