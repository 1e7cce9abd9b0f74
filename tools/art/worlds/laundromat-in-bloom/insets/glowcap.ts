import { ball, place, plain, roughen, stripe } from "../../../recipe";
import { ACID } from "../palette";
import { gleam, toadstool } from "../props/fungus";
import { cloth, enamel } from "../props/materials";
import { closeUp } from "../props/stage";

const cup = enamel(0x2f7fc8).where(([x, , z]) => stripe(z, 0.035) < 0.003 && Math.abs(x) < 0.03, plain(0xffffff));

/** An acid-green toadstool, potted in a detergent cup. */
export default closeUp({
  props: [
    place({ at: [0, 0.06, 0], pitch: 90 }, cup.disc("0 0", 0.11, 0.12), cup.disc("0 0 -0.055", 0.122, 0.016)),
    cloth(0x2c2430).shape(roughen(ball("0 0.12", "0.1 0.025 0.1"), 0.02, "40 40 40")),
    place({ at: [-0.04, 0.11, 0], size: 0.29 }, toadstool(ACID, 1.4, 0.72)),
    place({ at: [0.05, 0.11, -0.05], size: 0.15, roll: -28 }, toadstool(ACID, 1.2, 0.42)),
    place({ at: [-0.06, 0.11, -0.05], size: 0.12, yaw: 180, roll: -30 }, toadstool(ACID, 1.2, 0.42)),
  ],
  lamps: [gleam("0 0.27 -0.16", ACID, 0.03, 0.06), gleam("0 0.35 0.3", ACID, 0.06, 0.08)],
  view: { at: "0.1 0.24 -1.3", aim: "0 0.255" },
});
