import { lamp, neon, place, rgb, stuff } from "../../../recipe";
import { AMBER, JADE, YOLK } from "../palette";
import { brass, cinnabar } from "../props/materials";
import { onCounter } from "../props/stage";

const glass = stuff((_, n) => ({
  color: rgb(JADE, 0.05),
  gloss: 0.5,
  glow: rgb(JADE, 0.09 + 1.5 * (1 - Math.abs(n[2])) ** 2),
}));
const sand = neon(YOLK, 1.3);
const pillar = [brass.rod("0 0.03, 0 0.43", 0.009), brass.ball("0 0.13, 0 0.23, 0 0.33", 0.017)];

/** An hourglass of two eggs, with yolk running through. */
export default onCounter({
  props: [
    [0, 0.42].map((y) => cinnabar.lathe("0.15 0, 0.16 0.015, 0.15 0.035", [0, y, 0])),
    [-0.135, 0.135].map((x) => place({ at: [x, 0, 0] }, pillar)),
    sand.lathe("0.06 0.035, 0.092 0.07, 0.1 0.1"),
    glass.lathe("0.1 0.1, 0.088 0.15, 0.05 0.2, 0.012 0.228"),
    sand.rod("0 0.228 -0.012, 0 0.2 -0.052, 0 0.15 -0.089, 0 0.1 -0.1", 0.004),
    sand.lathe("0.012 0.228, 0.05 0.255, 0.084 0.3"),
    glass.lathe("0.084 0.3, 0.1 0.35, 0.092 0.39, 0.06 0.42"),
  ],
  pose: { at: [0, 0.015, 0], roll: -7 },
  lamps: [lamp("0.3 0.5 -0.55", 0xffc890, 0.45), lamp("0 0.2 0.25", AMBER, 0.04, { haze: 0.1 })],
  view: { at: "0.08 0.28 -1.35", aim: "0.02 0.24" },
});
