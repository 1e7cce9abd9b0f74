import {
  ball,
  box,
  carve,
  glowing,
  limb,
  type Material,
  paint,
  place,
  rgb,
  roughen,
  type Scene,
  stripe,
} from "../../engine";
import { debris } from "../../props/debris";
import { halo, nowhere, stone } from "../stage";

const STEEL_BLUE = 0x9fd8ff;

const bricks: Material = (p, n) => {
  const course = Math.floor(p[1] / 0.16);
  const isMortar = stripe(p[1], 0.16) < 0.012 || stripe(p[0] + course * 0.17, 0.34) < 0.012;
  return isMortar ? { color: rgb(0x14141a) } : stone(p, n);
};

/** A sledgehammer goes through a wall, and daylight comes in after it. */
export function oneGoodSwing(): Scene {
  const hammer = place(
    { at: [-0.02, 0.98, -0.75], roll: 24, yaw: -18 },
    paint(() => ({ color: rgb(0x3a414c), gloss: 0.35 }), box([0, 0, 0], [0.34, 0.74, 0.34], 0.05)),
    paint(() => ({ color: rgb(0xc8873a) }), limb([-0.1, 0, 0], [-1.7, 0, 0], 0.055)),
    paint(() => ({ color: rgb(0xb0302a) }), limb([-0.2, 0, 0], [-0.42, 0, 0], 0.07)),
  );
  return nowhere(STEEL_BLUE, {
    camera: { at: [-0.3, 0.7, -4.1], aim: [0, 0.9, 0], fov: 30 },
    fog: halo(rgb(STEEL_BLUE, 0.6)),
    lights: [
      { at: [0.35, 1, 0.35], color: rgb(STEEL_BLUE, 2.4), size: 0.1, haze: 0.01 },
      { at: [-1, 2, -2.2], color: rgb(0xffe4b8, 4), size: 0.3 },
    ],
    parts: [
      paint(bricks, carve(box([0, 1.5, 0], [8, 3, 0.2]), roughen(ball([0.25, 0.98, 0], 0.72), 0.25, [5, 5, 1]))),
      paint(glowing(rgb(STEEL_BLUE, 2.2)), box([0.3, 1, 0.9], [3, 2.4, 0.02])),
      hammer,
      debris(stone, 46, [0.8, 1, -0.4], [0.9, 0.8, 0.4], 0.2),
    ],
  });
}
