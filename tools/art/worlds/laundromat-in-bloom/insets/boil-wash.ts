import { limb, neon, orbit, place, plain, random, rgb, roughen, times, type Vec } from "../../../recipe";
import { MINT } from "../palette";
import { gleam, spores } from "../props/fungus";
import { chrome, cloth, enamel, rubber } from "../props/materials";
import { closeUp } from "../props/stage";

const next = random(5);
const foam = plain(0xf0fff6, 0.4).lit(() => rgb(MINT, 0.1));
const pot = [
  enamel(0xc8642c).disc("0 0", 0.23, 0.22),
  chrome.ring("0 0 -0.11", 0.23, 0.014),
  chrome.ring("-0.26 0 -0.06, 0.26 0 -0.06", 0.055, 0.011),
  rubber.disc("0 0 0.18", 0.2, 0.04),
];
const bubbles = times(90, () => {
  const [angle, r] = [next(0, 6.28), 0.22 * Math.sqrt(next())];
  return foam.ball([orbit(angle, r, 0.32 + next(0, 0.2) * (0.24 - r))], next(0.012, 0.036));
});
const jet = (angle: number): Vec[] => [orbit(angle, 0.19, 0.045), orbit(angle, 0.238, next(0.075, 0.125))];

/** A copper at a rolling boil, with a shirt going in. */
export default closeUp({
  props: [
    [place({ at: [0, 0.2, 0], pitch: 90 }, pot), bubbles],
    times(60, (i) => neon(0x58a8ff, 3).rod(jet(i * 0.1047), 0.009, 0.001)),
    times(9, (i) => foam.ball([[-0.09 + next(-0.02, 0.02), 0.31 - i * 0.014, -0.232]], 0.026 - i * 0.002)),
    plain(0xc89a5c).rod("0.04 0.3, 0.3 0.6 0.05", 0.015),
    cloth(0xe8e0e8, 0xe03a90, 0.05).shape(roughen(limb("0.17 0.46", "0.1 0.32 -0.03", 0.035, 0.075), 0.04, "30 5 30")),
  ],
  lamps: [
    gleam("0 0.06 -0.36", 0x58a8ff, 0.02, 0.06),
    gleam("0.6 0.5 -0.6", 0xffd0a0, 0.5, 0),
    gleam("-0.05 0.52 0.1", 0xffffff, 0.03, 0.25),
  ],
  motes: [{ ...spores(0xffffff, 120, 1.4), streak: [0.002, 0.012, 0], glow: rgb(MINT, 0.3) }],
  view: { at: "0.1 0.55 -1.4", aim: "0 0.26" },
});
