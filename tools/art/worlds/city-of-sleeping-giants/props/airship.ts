import {
  ball,
  box,
  cutout,
  glowing,
  type Material,
  matte,
  type Parts,
  paint,
  rgb,
  scale,
  stripe,
} from "../../../engine";
import { BONE, CYAN, MOSS } from "../palette";

const envelope: Material = ([x, y]) => ({
  color: Math.abs(y) < 0.025 ? MOSS : scale(BONE, stripe(x, 0.2) < 0.008 ? 0.5 : 0.9),
});

/** An airship 2 long, nose toward -X. */
export const airship = (): Parts => [
  paint(envelope, ball([0, 0, 0], [1, 0.27, 0.27]), box([-0.1, -0.31, 0], [0.5, 0.1, 0.12], 0.03)),
  paint(matte(MOSS), cutout("0.55 0, 0.95 0.3, 1.05 0.3, 0.98 0, 1.05 -0.3, 0.95 -0.3", 0.02)),
  paint(glowing(rgb(CYAN, 4)), box([-0.1, -0.32, 0], [0.38, 0.022, 0.13])),
];
