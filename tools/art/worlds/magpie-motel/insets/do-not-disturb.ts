import { place } from "../../../recipe";
import { glint } from "../props/loot";
import { perched } from "../props/magpie";
import { faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

const [card, red] = [faded(0xfff0d0, 6), faded(0xf02818)];
const knob = [gold.disc("0 0.6 0.08", 0.085, 0.02), gold.ball("0 0.6 -0.04", "0.055 0.055 0.04")];

/** A sign on the doorknob bars a magpie. */
export default lobby({
  props: [
    card.disc("0 0", 0.095, 0.008, 0.06),
    card.box("0 -0.27", "0.33 0.39 0.008", 0.004),
    red.disc("0 -0.26 -0.03", 0.145, 0.006, 0.118),
    red.rod("-0.09 -0.17 -0.04, 0.09 -0.35 -0.04", 0.014),
    place({ at: [0.015, -0.37, -0.012], size: 0.33 }, perched()),
  ],
  pose: { at: [0, 0.6, 0.02], roll: -9 },
  extras: [faded(0x1f8078, 4).box("0.3 0.5 0.12", "1.3 1.4 0.06"), knob, glint("0.04 0.63 -0.1", 0.05)],
  view: { at: "-0.15 0.42 -1.4", aim: "0 0.39" },
});
