import { ball, blend, box, chain, lamp, limb, place, plain, rgb, roughen, stuff } from "../../../recipe";
import { MAGENTA } from "../palette";
import { clump, gleam } from "../props/fungus";
import { closeUp } from "../props/stage";

const isDrop = (x: number, y: number): boolean =>
  Math.hypot(x, y - 0.135) < 0.032 || (y > 0.145 && Math.abs(x) < (0.205 - y) * 0.5);
const blue = plain(0x1668d8, 0.3);
const plastic = plain(0xf0f4ee, 0.3).where(([x, y]) => y > 0.07 && y < 0.23 && !isDrop(x, y), blue);
const spill = stuff(() => ({ color: rgb(0xbfe8ff, 0.5), glow: rgb(0xa8e0ff, 0.12), gloss: 0.9 }));
const body = [box("0 0.145", "0.27 0.29 0.17", 0.05), limb("-0.02 0.26", "-0.055 0.39", 0.08, 0.03)];

/** A white jug, and the ring of floor that it has cleared. */
export default closeUp({
  props: [
    plastic.shape(blend(0.04, body, chain("-0.04 0.385, 0.06 0.385, 0.108 0.34, 0.11 0.26", 0.017))),
    place({ at: [-0.058, 0.43, 0], pitch: 90 }, blue.disc("0 0", 0.04, 0.045)),
  ],
  pose: { yaw: -14 },
  extras: [
    spill.shape(roughen(ball("0 0 -0.03", "0.36 0.005 0.26"), 0.006, "8 1 8")),
    place({ at: [-0.36, 0, 0.05], roll: 38 }, clump([0, 0, 0], 0.2, MAGENTA, 4, 0.5)),
    place({ at: [0.36, 0, 0.1], roll: -40 }, clump([0, 0, 0], 0.22, MAGENTA, 5, 0.5)),
  ],
  lamps: [gleam("0.55 0.3 0.1", MAGENTA, 0.08), lamp("-0.7 0.6 -0.6", 0xe8f6ff, 0.8)],
  view: { aim: "0 0.225" },
});
