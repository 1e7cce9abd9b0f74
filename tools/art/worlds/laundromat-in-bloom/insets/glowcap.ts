import { ball, disc, type Material, matte, paint, place, rgb, roughen, type Scene, stripe } from "../../../engine";
import { ACID } from "../palette";
import { gleam, toadstool } from "../props/fungus";
import { cloth, enamel } from "../props/materials";
import { closeUp } from "../props/stage";

/** An acid-green toadstool, potted in a detergent cup. */
export function glowcap(): Scene {
  const cup: Material = (p, n) =>
    (stripe(p[2], 0.035) < 0.003 && Math.abs(p[0]) < 0.03 ? matte(rgb(0xffffff)) : enamel(0x2f7fc8))(p, n);
  return closeUp(
    [
      place(
        { at: [0, 0.06, 0], pitch: 90 },
        paint(cup, disc([0, 0, 0], 0.11, 0.12), disc([0, 0, -0.055], 0.122, 0.016)),
      ),
      paint(cloth(0x2c2430), roughen(ball([0, 0.12, 0], [0.1, 0.025, 0.1]), 0.02, [40, 40, 40])),
      place({ at: [-0.04, 0.11, 0], size: 0.29 }, toadstool(ACID, 1.4, 0.72)),
      place({ at: [0.05, 0.11, -0.05], size: 0.15, roll: -28 }, toadstool(ACID, 1.2, 0.42)),
      place({ at: [-0.06, 0.11, -0.05], size: 0.12, yaw: 180, roll: -30 }, toadstool(ACID, 1.2, 0.42)),
    ],
    [gleam([0, 0.27, -0.16], ACID, 0.03, 0.06), gleam([0, 0.35, 0.3], ACID, 0.06, 0.08)],
    { at: [0.1, 0.24, -1.3], aim: [0, 0.255, 0] },
  );
}
