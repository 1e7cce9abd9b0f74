import { place } from "../../../engine";
import { bone, brass, soot } from "../../../recipe";
import { keepsake } from "../keepsake";

const pips = "-0.24 1.74, 0.24 1.74, 0 1.5, -0.24 1.26, 0.24 1.26, -0.24 0.74, 0 0.5, 0.24 0.26";

export default keepsake({
  accent: 0xc01828,
  props: [
    bone.box("0 1", "1.04 2 0.3", 0.07),
    place(
      { at: [0, 0, -0.135] },
      soot.ball(pips, "0.115 0.115 0.04"),
      soot.box("0 1", "0.84 0.04 0.04"),
      brass.ball("0 1", 0.06),
    ),
  ],
  pose: { yaw: 24, roll: -14, at: [0, 0.1, 0] },
  view: { zoom: 1 },
});
