import { box, clouds, cracks, type Material, paint, place, rgb, roughen, type Scene, smooth } from "../../engine";
import { debris } from "../../props/debris";
import { survivor } from "../../props/survivor";
import { halo, nowhere, stone } from "../stage";

const ORANGE = 0xff7a26;

/** A slab tips under the player's whole weight. */
export function shove(): Scene {
  const slab: Material = (p, n) => ({
    ...stone(p, n),
    glow: rgb(
      ORANGE,
      4 *
        smooth(0.035, 0, cracks(p[0] * 2.6 + clouds(p[0] * 7, p[1] * 7) * 0.4, p[1] * 2.6)) *
        smooth(1.05, 0.1, Math.hypot(p[0] + 1.05, p[1] - 0.85)),
    ),
  });
  return nowhere(ORANGE, {
    camera: { at: [-0.3, 0.4, -3.9], aim: [0.05, 0.85, 0], fov: 30 },
    fog: halo(rgb(ORANGE, 1.2), [-0.02, 0.04], 0.55),
    lights: [
      { at: [-1.2, 1.6, 2.4], color: rgb(ORANGE, 22), size: 0.2 },
      { at: [-0.2, 1.3, -1], color: rgb(ORANGE, 1.1), size: 0.1 },
    ],
    parts: [
      place(
        { at: [1.05, 0, 0], roll: -17 },
        paint(slab, roughen(box([-0.52, 0.8, 0], [1.04, 1.6, 0.7], 0.03), 0.05, [5, 5, 5])),
      ),
      survivor(
        {
          hip: [-0.56, 0.72, 0],
          neck: [-0.1, 1.1, 0],
          arms: ["0 0.92 -0.2, 0.23 1.03 -0.2", "0.12 1.1 0.2, 0.3 1.28 0.2"],
          legs: ["-0.24 0.46 -0.1, -0.46 0.08 -0.1, -0.3 0.04 -0.1", "-0.86 0.42 0.1, -1.24 0.16 0.1, -1.14 0.03 0.1"],
          scarf: "-0.26 1.3 0, -0.5 1.33 0, -0.7 1.44 0",
        },
        ORANGE,
      ),
      debris(stone, 50, [0.4, 0.1, -0.1], [0.7, 0.35, 0.5], 0.12),
    ],
  });
}
