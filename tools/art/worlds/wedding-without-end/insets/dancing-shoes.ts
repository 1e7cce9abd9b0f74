import { place, waves } from "../../../recipe";
import { CHAMPAGNE } from "../palette";
import { bow } from "../props/decor";
import { cream, gold, rose } from "../props/materials";
import { reception } from "../props/stage";

const shoe = [
  rose.slab(
    "-0.72 1.12, -0.82 0.85, -0.7 0.62, -0.35 0.48, 0 0.06, 0.3 0, 0.9 0.02, 0.78 0.16, 0.3 0.36, 0.1 0.32, -0.3 0.76",
    0.3,
    0.06,
  ),
  gold.rod("-0.66 0.7, -0.62 0.02", 0.09, 0.03),
  bow(cream, "0.38 0.36 -0.2", 0.2),
];

/** A pair of pink heels, still tapping. */
export default reception({
  props: [place({ at: [0.55, 0.12, 0.6], roll: 8 }, shoe), shoe],
  extras: waves("1.7 0.3", 0.6, 40, CHAMPAGNE),
  view: { zoom: 1.1 },
  glow: 0.6,
});
