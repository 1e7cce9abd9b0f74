import { glint, place, sparks } from "../../../recipe";
import { CHAMPAGNE } from "../palette";
import { bow, flute } from "../props/decor";
import { leaf } from "../props/materials";
import { reception } from "../props/stage";

/** Two flutes meet. */
export default reception({
  props: [-1, 1].map((side) =>
    place({ at: [side * 0.62, 0.15, 0], roll: side * 17 }, flute(), bow(leaf, "0 0.45 -0.05", 0.17)),
  ),
  extras: [glint("0 1.6 -0.2", 0.32), sparks("0 1.6", 0.6, CHAMPAGNE)],
  glow: 0.26,
});
