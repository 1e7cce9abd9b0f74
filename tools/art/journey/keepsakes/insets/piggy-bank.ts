import { brass, metal, place, soot } from "../../../recipe";
import { keepsake } from "../keepsake";

const china = metal(0xffb0c0, 0xd07890);

export default keepsake({
  accent: 0x189ca0,
  props: [
    china.ball("0 0.75", "0.85 0.64 0.62"),
    [-0.45, 0.4].map((x) => [-0.3, 0.3].map((z) => china.rod(`${x} 0.4 ${z}, ${x} 0.1 ${z}`, 0.18, 0.12))),
    place(
      { at: [0.88, 0.72, 0], yaw: -90 },
      china.disc("0 0", 0.25, 0.34),
      soot.ball("-0.09 0 -0.16, 0.09 0 -0.16", "0.04 0.07 0.03"),
    ),
    [-0.3, 0.3].map((z) => china.rod(`0.42 1.15 ${z}, 0.62 1.48 ${z * 1.3}`, 0.17, 0.02)),
    soot.ball("0.63 0.98 -0.33, 0.63 0.98 0.33", 0.055),
    china.curve("-0.8 0.85, -1.05 0.9, -1.08 1.12, -0.9 1.08, -1.15 0.92", 0.04),
    brass.disc("-0.1 1.52", 0.25, 0.06),
  ],
  pose: { yaw: 28 },
  view: { zoom: 1.08 },
});
