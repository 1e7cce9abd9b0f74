import { place, waves } from "../../../recipe";
import { LASER } from "../palette";
import { urn } from "../props/collection";
import { exhibit, plinth } from "../props/gallery";

/** An urn tips off the edge of its plinth. */
export default exhibit({
  props: [place({ at: [-0.25, 0, 0], yaw: 20 }, plinth(0.8, 0.4)), place({ at: [0, 0.46, 0], roll: -22 }, urn())],
  view: { zoom: 1.05 },
  extras: [waves("0.2 1.25", 1, 165, LASER, 18)],
});
