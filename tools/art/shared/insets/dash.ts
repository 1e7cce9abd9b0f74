import { glowing, limb, paint, random, rgb, type Scene, times } from "../../engine";
import { debris } from "../../props/debris";
import { survivor } from "../../props/survivor";
import { halo, nowhere, stone } from "../stage";

const BLUE = 0x2f9bff;

/** A full sprint, with the light smeared out behind it. */
export function dash(): Scene {
  const next = random(5);
  const streaks = times(26, () => {
    const [x, y, z] = [next(-1.1, 0.3), next(0.2, 1.7), next(0.4, 1.4)];
    return limb([x, y, z], [x - next(0.6, 1.9), y, z], next(0.004, 0.014), 0);
  });
  return nowhere(BLUE, {
    camera: { at: [0, 0.5, -3.8], aim: [0, 0.88, 0], fov: 30, roll: -6 },
    fog: halo(rgb(BLUE, 1.9), [0.1, 0.07], 0.58),
    lights: [{ at: [1.4, 1.5, 1.8], color: rgb(BLUE, 24), size: 0.2 }],
    motes: [{ count: 150, near: 2, far: 8, size: 0.005, streak: [0.5, 0, 0], glow: rgb(BLUE, 0.2) }],
    parts: [
      paint(glowing(rgb(0x8fd6ff, 2.6)), ...streaks),
      survivor(
        {
          hip: [0.25, 0.86, 0],
          neck: [0.6, 1.32, 0],
          arms: ["0.76 1.04 0.2, 1.02 1.2 0.2", "0.2 1.24 -0.24, 0.02 1 -0.24"],
          legs: ["0.7 0.76 -0.1, 0.56 0.34 -0.1, 0.72 0.27 -0.1", "-0.06 0.54 0.1, -0.5 0.42 0.1, -0.56 0.26 0.1"],
          scarf: "0.36 1.48 0, 0.1 1.46 0, -0.15 1.54 0, -0.45 1.48 0",
        },
        0x8fd6ff,
      ),
      debris(stone, 30, [-0.85, 0.14, 0], [0.5, 0.2, 0.3], 0.07),
    ],
  });
}
