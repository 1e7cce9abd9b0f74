import { ball, box, glowing, hash, limb, paint, place, rgb, type Scene, times } from "../../engine";
import { debris } from "../../props/debris";
import { iron } from "../../props/materials";
import { survivor } from "../../props/survivor";
import { halo, nowhere, stone } from "../stage";

const GOLD = 0xffd75e;

/** A torch beam finds an arch in the dark. */
export function explore(): Scene {
  const ruin = place(
    { at: [1.25, 0, 1.3], yaw: 32 },
    times(9, (i) =>
      place({ at: [0, 1.15, 0], roll: i * 22.5 }, paint(stone, box([0.62, 0, 0], [0.28, 0.22, 0.4], 0.02))),
    ),
    times(8, (i) =>
      paint(stone, box([i % 2 ? 0.62 : -0.62, 0.13 + (i >> 1) * 0.26, 0], [0.28 + hash(i) * 0.14, 0.245, 0.4], 0.02)),
    ),
    debris(stone, 22, [0, 0.04, -0.5], [1.3, 0.02, 0.6], 0.35),
  );
  return nowhere(GOLD, {
    fog: halo(rgb(0x8d8668), [-0.2, 0.08], 0.42),
    lights: [
      { at: [-0.42, 1.16, -0.08], aim: [1.3, 1.05, 0.9], cone: 25, color: rgb(GOLD, 26), size: 0.02, haze: 0.03 },
    ],
    parts: [
      ruin,
      place(
        { at: [-1.15, 0, 0] },
        survivor(
          {
            hip: [-0.05, 0.86, 0],
            neck: [0.08, 1.42, 0],
            arms: ["0.27 1.14 -0.15, 0.53 1.16 -0.12", "-0.1 1.1 0.2, 0 0.85 0.2"],
            legs: ["0.22 0.52 -0.1, 0.26 0.07 -0.1, 0.42 0.04 -0.1", "-0.15 0.47 0.1, -0.4 0.12 0.1, -0.28 0.03 0.1"],
            scarf: "-0.12 1.47 0, -0.3 1.4 0, -0.46 1.42 0",
          },
          GOLD,
        ),
        paint(iron, limb([0.48, 1.16, -0.12], [0.64, 1.16, -0.1], 0.025, 0.045)),
        paint(glowing(rgb(GOLD, 30)), ball([0.675, 1.16, -0.1], [0.02, 0.045, 0.045])),
      ),
    ],
  });
}
