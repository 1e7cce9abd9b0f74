import { debris } from "../../props/debris";
import { SPRINTING } from "../../props/stances";
import { survivor } from "../../props/survivor";
import { halo, lamp, neon, rgb, row, scatter, type Vec } from "../../recipe";
import { nowhere, stone } from "../stage";

const BLUE = 0x2f9bff;

/** A full sprint, with the light smeared out behind it. */
export default nowhere({
  accent: BLUE,
  props: [survivor(SPRINTING, 0x8fd6ff), debris(stone, 30, "-0.85 0.14", "0.5 0.2 0.3", 0.07)],
  extras: scatter(26, 5, (next) => {
    const head: Vec = [next(-1.1, 0.3), next(0.2, 1.7), next(0.4, 1.4)];
    return neon(0x8fd6ff, 2.6).rod(row(head, [-next(0.6, 1.9), 0, 0], 2), next(0.004, 0.014), 0);
  }),
  lamps: [lamp("1.4 1.5 1.8", BLUE, 24)],
  fog: halo(rgb(BLUE, 1.9), [0.1, 0.07], 0.58),
  motes: [{ count: 150, near: 2, far: 8, size: 0.005, streak: [0.5, 0, 0], glow: rgb(BLUE, 0.2) }],
  view: { at: "0 0.5 -3.8", aim: "0 0.88", roll: -6 },
});
