import { mix, rgb, smooth } from "../../../engine";
import { metal, steel, stuff } from "../../../recipe";
import { keepsake } from "../keepsake";

/** A road that runs back to a sunset. */
const behind = stuff(([x, y]) => {
  const down = 1.2 - y;
  const land = Math.abs(x) < down * 0.06 ? rgb(0xffffff) : rgb(Math.abs(x) < down * 1.3 ? 0x485068 : 0x182030);
  return {
    color: [0, 0, 0],
    glow: down > 0 ? land : mix(rgb(0xffe0a0, 2), rgb(0xf06848, 0.6), smooth(0.05, 0.5, Math.hypot(x * 0.6, down))),
  };
});

export default keepsake({
  accent: 0x90b040,
  props: [
    metal(0xe83828).slab("-0.62 1, -0.55 1.42, 0.1 1.5, 0.62 1.3, 0.7 0.98", 0.02, 0.3, 0.1),
    behind.slab("-0.62 1, -0.55 1.42, 0.1 1.5, 0.62 1.3, 0.7 0.98", 0.02, 0.19, -0.06),
    steel.curve("-0.7 0.9 0.1, -1.05 0.6 0.1, -1 0.05 0.1", 0.09),
    steel.ball("-0.95 0.05 0.1", "0.3 0.1 0.25"),
  ],
  pose: { yaw: 16 },
  view: { zoom: 1.04 },
});
