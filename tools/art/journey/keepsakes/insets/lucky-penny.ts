import { times } from "../../../engine";
import { brass, glint, metal, polar } from "../../../recipe";
import { keepsake } from "../keepsake";

const copper = metal(0xf08848, 0x4a2c18);

export default keepsake({
  accent: 0x80d8d8,
  props: [
    metal(0xa85028).disc("0 0.9", 0.88, 0.12),
    copper.disc("0 0.9", 0.9, 0.2, 0.8),
    copper.ball(
      times(30, (i) => polar("0 0.9 -0.06", 0.73, i * 12)),
      0.026,
    ),
    copper.slab(
      "-0.36 0.42, -0.2 0.7, -0.36 0.95, -0.34 1.25, -0.08 1.44, 0.2 1.36, 0.29 1.12, 0.42 0.94, 0.29 0.9, 0.28 0.7, 0.08 0.66, 0.14 0.4",
      0.08,
      0.04,
      -0.06,
    ),
    brass.ball("-0.32 1.08 -0.14, -0.2 1.18 -0.14, -0.07 1.26 -0.14, 0.07 1.32 -0.14", "0.08 0.05 0.04"),
  ],
  pose: { yaw: 22 },
  extras: glint("-0.58 1.52 -0.2", 0.34),
});
