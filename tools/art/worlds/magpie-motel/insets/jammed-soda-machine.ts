import { box, gunmetal, lamp, limb, neon, outline, place, scatter, times, type Vec } from "../../../recipe";
import { GOLD, NEON, SHEEN } from "../palette";
import { crownCap } from "../props/loot";
import { faded } from "../props/materials";
import { walkway } from "../props/stage";

const logo = outline("-0.11 -0.3, 0.11 -0.3, 0.11 0.04, 0.04 0.18, 0.04 0.32, -0.04 0.32, -0.04 0.18, -0.11 0.04");
const isPale = ([x, y]: Vec): boolean =>
  logo(x + 0.14 - (y - 1.15) * 0.25, y - 1.15) < 0 !== Math.abs(y - 1.02 - Math.sin(x * 7) * 0.05) < 0.035;
const bottle = neon(0x48d060, 0.6).shape(limb("0 0", "0 0.16", 0.06), limb("0 0.16", "0 0.36", 0.04, 0.022));

/** It rocks, with a bottle stuck in its slot, and spits caps. */
export default walkway({
  props: [
    faded(0xc02a1c, 5, 0.4).box("0 0.84", "1.05 1.56 0.6", 0.06),
    neon(NEON, 0.9).where(isPale, neon(0xfff0d0, 1.3)).box("-0.14 1.14 -0.3", "0.62 0.78 0.02", 0),
    gunmetal.shape(box("0.34 1.14 -0.3", "0.22 0.78 0.02"), box("-0.05 0.5 -0.3", "0.66 0.24 0.02")),
    times(5, (i) => neon(i % 2 ? SHEEN : GOLD, 1.6).box([[0.34, 1.42 - i * 0.14, -0.31]], "0.14 0.07 0.02", 0)),
    place({ at: [-0.15, 0.47, -0.38], roll: -60 }, bottle),
  ],
  pose: { at: [0, 0, -0.55], yaw: 14, roll: -6 },
  extras: scatter(6, 2, (next, i) => {
    const at: Vec = [0.4 + i * 0.17, 0.55 + Math.sin(i * 0.65) * 0.3 + next(-0.1, 0.1), -1.1];
    return place({ at, yaw: next(-40, 40), pitch: next(-30, 50), size: 0.16 }, crownCap(i % 2 ? 0xe0a020 : 0xe0301e));
  }),
  lamps: [lamp("-0.2 1 -1.3", NEON, 0.5, { haze: 0.01 })],
  view: { at: "-0.1 0.95 -4.2", aim: "0.05 1 -0.6" },
});
