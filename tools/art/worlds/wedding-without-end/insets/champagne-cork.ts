import { metal, place, sparks } from "../../../recipe";
import { CHAMPAGNE } from "../palette";
import { cream, gold, satin } from "../props/materials";
import { reception } from "../props/stage";

/** A cork leaves its bottle in a spray of gold. */
export default reception({
  props: place(
    { at: [0, 0.2, 0], roll: -56 },
    metal(0x48a830, 0x184010).lathe("0.3 0, 0.3 0.75, 0.12 1.2"),
    cream.lathe("0.31 0.2, 0.31 0.6"),
    gold.lathe("0.17 1.08, 0.1 1.3, 0.1 1.55"),
    satin(0xe0a868).lathe("0.1 2, 0.1 2.16, 0.17 2.18, 0.17 2.28, 0.08 2.34"),
  ),
  extras: sparks("1.3 1.08", 1, CHAMPAGNE, -15, 85, 14),
  view: { zoom: 1 },
  glow: 0.35,
});
