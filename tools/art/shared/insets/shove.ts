import { debris } from "../../props/debris";
import { PUSHING } from "../../props/stances";
import { survivor } from "../../props/survivor";
import { box, clouds, cracks, halo, lamp, rgb, roughen, smooth } from "../../recipe";
import { nowhere, stone } from "../stage";

const ORANGE = 0xff7a26;
const cracked = stone.lit(([x, y]) => {
  const crack = smooth(0.035, 0, cracks(x * 2.6 + clouds(x * 7, y * 7) * 0.4, y * 2.6));
  return rgb(ORANGE, 4 * crack * smooth(1.05, 0.1, Math.hypot(x + 1.05, y - 0.85)));
});

/** A slab tips under the player's whole weight. */
export default nowhere({
  accent: ORANGE,
  props: cracked.shape(roughen(box("-0.52 0.8", "1.04 1.6 0.7", 0.03), 0.05, "5 5 5")),
  pose: { at: [1.05, 0, 0], roll: -17 },
  extras: [survivor(PUSHING, ORANGE), debris(stone, 50, "0.4 0.1 -0.1", "0.7 0.35 0.5", 0.12)],
  lamps: [lamp("-1.2 1.6 2.4", ORANGE, 22), lamp("-0.2 1.3 -1", ORANGE, 1.1, { size: 0.1 })],
  fog: halo(rgb(ORANGE, 1.2), [-0.02, 0.04], 0.55),
  view: { at: "-0.3 0.4 -3.9", aim: "0.05 0.85" },
});
