import { times } from "../../../engine";
import { bone, brass, polar, soot } from "../../../recipe";
import { keepsake } from "../keepsake";
import { fineChain } from "../props";

export default keepsake({
  accent: 0x10805c,
  props: [
    brass.ring("0 0.8", 0.72, 0.09),
    bone.disc("0 0.8", 0.7, 0.1),
    times(12, (i) =>
      soot.rod([polar("0 0.8 -0.05", i % 3 ? 0.53 : 0.45, i * 30), polar("0 0.8 -0.05", 0.6, i * 30)], 0.022),
    ),
    soot.rod("0 0.8 -0.08, 0.36 1.16 -0.08", 0.035, 0.012),
    soot.rod("0 0.8 -0.08, -0.3 0.96 -0.08", 0.045, 0.02),
    brass.lathe("0.07 1.55, 0.07 1.68, 0.14 1.7, 0.14 1.8"),
    brass.ring("0 1.86", 0.19, 0.03),
  ],
  pose: { yaw: 14, roll: -12 },
  extras: fineChain(brass, "-0.15 1.92, -0.7 1.6, -1.05 0.9, -1.1 0.2, -0.8 -0.05 -0.5"),
});
