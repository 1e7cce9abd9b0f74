import { neon, polar, scatter } from "../../../recipe";
import { ACID, MINT } from "../palette";
import { clump, gleam } from "../props/fungus";
import { enamel } from "../props/materials";
import { closeUp } from "../props/stage";

const [bottle, head] = [enamel(0xff8a20), enamel(0xf4f4e8)];
const mist = scatter(110, 5, (next) =>
  neon(MINT, 2).ball([polar("0.01 0.395", next(0.02, 0.36), next(-42, 6))], next(0.0015, 0.004)),
);

/** A spray bottle waters the crop. */
export default closeUp({
  props: [
    bottle.lathe("0.09 0, 0.105 0.03, 0.1 0.16, 0.04 0.28, 0.032 0.34"),
    head.lathe("0.04 0.32, 0.04 0.36"),
    head.slab("-0.04 0.36, -0.08 0.4, -0.06 0.45, 0.12 0.44, 0.12 0.4, 0.04 0.38", 0.05),
    head.curve("0.07 0.39, 0.075 0.34, 0.11 0.29", 0.011),
    bottle.rod("0.12 0.42, 0.145 0.42", 0.02),
  ],
  pose: { at: [-0.2, 0, 0], roll: -8 },
  extras: [mist, clump([0.2, 0, 0], 0.24, ACID, 5)],
  lamps: [gleam("0.1 0.55 -0.7", 0xfff0d8, 0.65, 0), gleam("0.2 0.14 -0.14", ACID, 0.015, 0.08)],
});
