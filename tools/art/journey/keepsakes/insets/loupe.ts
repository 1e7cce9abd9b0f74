import { brass, glint, soot } from "../../../recipe";
import { keepsake } from "../keepsake";
import { lens } from "../props";

export default keepsake({
  accent: 0xe8c070,
  props: [
    soot.disc("0 1.15", 0.68, 0.34, 0.52),
    brass.ring("0 1.15 -0.17", 0.54, 0.04),
    lens(0x60d0ff).ball("0 1.15", "0.54 0.54 0.14"),
    soot.slab("0.3 0.62, 0.62 0.85, 1.3 0.42, 1.36 0.14, 1.12 0.04, 0.8 0.14", 0.2, 0.06),
    brass.disc("0.58 0.62 -0.16, 1.15 0.24 -0.16", 0.08, 0.06),
  ],
  pose: { yaw: 18 },
  extras: glint("-0.3 1.45 -0.3", 0.3),
});
