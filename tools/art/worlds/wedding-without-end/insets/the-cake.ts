import { place } from "../../../recipe";
import { cake } from "../props/decor";
import { silver } from "../props/materials";
import { reception } from "../props/stage";

/** Four tiers, and still rising. */
export default reception({
  props: [silver.lathe("0.4 0, 0.15 0.1, 1 0.16, 1 0.2"), place({ at: [0, 0.2, 0] }, cake(4))],
  glow: 0.3,
});
