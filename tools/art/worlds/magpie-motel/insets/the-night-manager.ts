import { ball, cutout, gunmetal, limb, place, rgb, shining, smooth, stripe } from "../../../recipe";
import { GOLD } from "../palette";
import { doorKey, glint, links } from "../props/loot";
import { perched } from "../props/magpie";
import { faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

const BOW = "-0.055 0.028, 0 0.004, 0.055 0.028, 0.055 -0.028, 0 -0.004, -0.055 -0.028";
const blind = shining(([x, y]) =>
  rgb(0xff5a38, stripe(y, 0.075) < 0.012 ? 0.06 : 0.25 + smooth(0.9, 0, Math.hypot(x, y - 0.5))),
);
const bell = place(
  { at: [-0.36, 0, -0.05] },
  gold.shape(ball("0 0.025", "0.09 0.08 0.09"), limb("0 0.1", "0 0.13", 0.007), ball("0 0.135", "0.022 0.008 0.022")),
  place({ pitch: 90 }, gunmetal.disc("0 0 -0.012", 0.105, 0.03)),
);

/** He is far too large for the desk. */
export default lobby({
  props: [
    perched(GOLD),
    place({ at: [0.205, 0.44, 0.085], yaw: 12 }, faded(0xf4e8cc).shape(cutout(BOW, 0.014, 0.005), ball("0 0", 0.016))),
    gold.disc("0.226 0.573 0.069", 0.028, 0.005, 0.023),
    links([0.205, 0.555, 0.074], [0.12, 0.44, 0.1], 0.025, 0.008),
    place({ at: [0.36, 0.54, 0], size: 0.11 }, doorKey()),
  ],
  pose: { at: [0.36, -0.66, 0.42], yaw: 152, size: 2.05 },
  extras: [bell, blind.box("0 0.55 1.25", "1.6 1.3 0.02", 0), glint("-0.4 0.09 -0.15", 0.04)],
  view: { at: "0 0.22 -1.35", aim: "0 0.31", roll: -4, blur: 0.003 },
});
