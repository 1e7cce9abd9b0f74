import { box, place, roughen } from "../../../engine";
import { brass, cloth, leather } from "../../../recipe";
import { keepsake } from "../keepsake";

const canvas = cloth(0x587838);

export default keepsake({
  accent: 0xff7868,
  props: [
    canvas.shape(roughen(box([0, 0.7, 0], [1.2, 1.4, 0.7], 0.28), 0.08, [6, 3, 6])),
    canvas.box("-0.68 0.45, 0.68 0.45", "0.3 0.6 0.42", 0.12),
    canvas.box("0 0.36 -0.38", "0.75 0.45 0.2", 0.08),
    cloth(0x3c5428).box("0 1.15 -0.06", "1.2 0.55 0.74", 0.18),
    leather.box("-0.3 0.95 -0.43, 0.3 0.95 -0.43", "0.12 0.75 0.05"),
    brass.disc("-0.3 0.8 -0.47, 0.3 0.8 -0.47", 0.1, 0.04, 0.055),
    place(
      { at: [0, 1.62, 0], yaw: 90 },
      cloth(0xe8d8b8).disc("0 0", 0.23, 1.5, 0.05),
      leather.disc("0 0 -0.3, 0 0 0.3", 0.245, 0.1),
    ),
  ],
  pose: { yaw: 18 },
  view: { zoom: 1.02 },
});
