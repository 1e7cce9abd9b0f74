import { box, carve, disc } from "../../../engine";
import { bone, cloth, soot } from "../../../recipe";
import { keepsake } from "../keepsake";

const print = cloth(0x14486c);

export default keepsake({
  accent: 0xd02888,
  props: [
    bone.shape(carve(box([0, 0.7, 0], [2, 1.3, 0.06], 0.03), disc([0.78, 0.24, 0], 0.09, 1))),
    cloth(0xf09018).box("0 1.2", "2 0.26 0.075"),
    print.box("-0.1 0.66", "1.4 0.56 0.09", 0.04),
    bone.box("-0.6 0.75, -0.3 0.75, 0 0.75, 0.36 0.75", "0.23 0.2 0.11"),
    soot.disc("-0.5 0.37, 0.3 0.37", 0.13, 0.13, 0.05),
  ],
  pose: { roll: 14, yaw: -16, pitch: 8, at: [0, 0.2, 0] },
});
