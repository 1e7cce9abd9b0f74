import { type Parts, place, stripe } from "../../../engine";
import { cloth, type Stuff } from "../../../recipe";
import { keepsake } from "../keepsake";
import { stitched } from "../props";

function glove(hide: Stuff): Parts {
  const fingers = [
    "-0.3 1, -0.42 1.5",
    "-0.1 1, -0.15 1.72",
    "0.1 1, 0.12 1.8",
    "0.3 1, 0.38 1.68",
    "0.3 0.65, 0.72 1.05",
  ];
  return [
    stitched(hide, 0x40200c, (x, y) => (y > 0.55 && y < 1 ? stripe(x, 0.2) : 1)).slab(
      "-0.24 0.45, -0.3 1.05, 0.3 1.05, 0.27 0.45",
      0.05,
      0.12,
    ),
    fingers.map((path) => hide.blob([[path, 0.125, 0.11]], 0.04)),
    cloth(0xb02c20).slab("-0.42 0.05, -0.32 0.42, 0.34 0.42, 0.44 0.05", 0.26, 0.04),
  ];
}

export default keepsake({
  accent: 0x5838b8,
  props: [
    place({ at: [-0.15, 0.08, 0.3], roll: 24, yaw: 180 }, glove(cloth(0xc08c38))),
    place({ at: [0.15, 0.08, -0.1], roll: -14 }, glove(cloth(0xf0b848))),
  ],
  view: { zoom: 1.04 },
});
