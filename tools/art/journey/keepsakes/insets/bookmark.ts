import { noise, rgb } from "../../../engine";
import { brass, cloth, stuff } from "../../../recipe";
import { keepsake } from "../keepsake";

const cover = cloth(0x20404c);

export default keepsake({
  accent: 0xb8a0f0,
  props: [
    cover.box("0 1 -0.2, 0 1 0.2", "1.25 1.6 0.06", 0.02),
    cover.box("-0.62 1", "0.1 1.6 0.46", 0.04),
    stuff(([, , z]) => ({ color: rgb(0xf0e4c8, 0.6 + 0.4 * noise(z * 90, 0)) })).box("0 1", "1.16 1.5 0.36"),
    brass.box("0 0.36 -0.23, 0 1.64 -0.23", "1.05 0.03 0.02"),
    cloth(0xff3028).slab("-0.08 1.84, 0.36 1.84, 0.36 0.02, 0.14 0.26, -0.08 0.02", 0.02, 0.01, -0.27),
    cloth(0xff3028).box("0.14 1.83 -0.12", "0.46 0.04 0.32"),
    brass.disc("0.14 1.2 -0.29", 0.13, 0.03, 0.07),
  ],
  pose: { yaw: 28, roll: 5 },
});
