import { place } from "../../../recipe";
import { skull } from "../props/collection";
import { exhibit, gilt, marble } from "../props/gallery";

/** A tyrannosaur's skull on a stand, with its jaws shut. */
export default exhibit({
  props: [
    place({ at: [0, 0.95, 0] }, skull(0)),
    gilt.rod("0.2 0.1, 0.2 0.6", 0.05),
    marble.box("0.1 0.08", "1.4 0.16 0.7"),
  ],
  pose: { yaw: -14 },
  view: { zoom: 1.05 },
});
