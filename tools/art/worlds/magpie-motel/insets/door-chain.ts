import { ball, box, gunmetal, mix, place, rgb, shining, smooth } from "../../../recipe";
import { NEON } from "../palette";
import { glint, links } from "../props/loot";
import { perched } from "../props/magpie";
import { faded, gold, wallpaper } from "../props/materials";
import { lobby } from "../props/stage";

const outside = shining(([, y]) => mix(rgb(0xffa050, 1.2), rgb(NEON, 0.7), smooth(0.2, 1, y)));

/** The chain holds, with a beak already through the gap. */
export default lobby({
  props: [
    faded(0x2a8480, 5).shape(box("-0.62 0.3", "1 2 0.06", 0.01), box("-0.76 0.3 -0.03", "0.5 2 0.03", 0.012)),
    faded(0xd8c4a0, 6).box("0.28 0.3", "0.22 2 0.08", 0.012),
    gold.shape(box("-0.3 0.4 -0.04", "0.26 0.09 0.02", 0.009), ball("-0.23 0.4 -0.07", 0.028)),
    gold.shape(box("0.27 0.4 -0.045", "0.08 0.15 0.02", 0.009), ball("0.27 0.4 -0.07", 0.024)),
    gunmetal.box("-0.31 0.4 -0.05", "0.19 0.022 0.01", 0),
    links([-0.23, 0.4, -0.08], [0.27, 0.4, -0.08], 0.07, 0.04),
    place({ at: [0.2, -0.01, 0.2], yaw: 158, size: 0.9 }, perched()),
    glint("-0.2 0.43 -0.11", 0.05),
  ],
  extras: [wallpaper.box("0.9 0.3 0.02", "1.04 2 0.04", 0), outside.box("0 0.3 0.5", "1 3 0.02", 0)],
  view: { at: "-0.05 0.42 -1.25", aim: "0 0.42", roll: 3 },
});
