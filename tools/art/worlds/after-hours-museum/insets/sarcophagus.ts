import { place } from "../../../recipe";
import { coffin, urn } from "../props/collection";
import { exhibit } from "../props/gallery";

/** A gilt coffin with a sleeping face. */
export default exhibit({
  props: coffin(),
  pose: { yaw: 16, at: [0, -0.2, 0] },
  view: { zoom: 1.08 },
  extras: [-1.1, 1.1].map((x) => place({ at: [x, 0.2, 0.3], size: 0.55 }, urn())),
});
