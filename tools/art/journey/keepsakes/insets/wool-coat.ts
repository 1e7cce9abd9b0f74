import { bone, brass, cloth, cutout, leather, roughen, steel } from "../../../recipe";
import { keepsake } from "../keepsake";

const wool = cloth(0x34508c);

export default keepsake({
  accent: 0xf0d8c8,
  props: [
    wool.shape(
      roughen(
        cutout("-0.55 0.15, -0.33 0.95, -0.42 1.5, 0 1.62, 0.42 1.5, 0.33 0.95, 0.55 0.15", 0.16, 0.1),
        0.09,
        [9, 1.5, 9],
      ),
    ),
    [-1, 1].map((side) => [
      wool.blob([[`${side * 0.45} 1.45, ${side * 0.72} 1, ${side * 0.8} 0.62 -0.05`, 0.16, 0.13]], 0.05),
      bone.blob(
        [
          [`${side * 0.03} 1.25 -0.2, ${side * 0.26} 1.62 -0.12, 0 1.72 0.1`, 0.07, 0.12],
          [`${side * 0.74} 0.55 -0.05, ${side * 0.86} 0.56 -0.05`, 0.11],
        ],
        0.08,
      ),
    ]),
    brass.ball("-0.14 1.1 -0.2, 0.14 1.1 -0.2, -0.14 0.65 -0.2, 0.14 0.65 -0.2", 0.055),
    leather.box("0 0.88", "0.88 0.1 0.42", 0.04),
    steel.curve("0 1.7, 0 1.88, 0.12 1.95, 0.02 2.06, -0.08 1.98", 0.02),
  ],
  pose: { yaw: 14 },
  view: { zoom: 1.04 },
});
