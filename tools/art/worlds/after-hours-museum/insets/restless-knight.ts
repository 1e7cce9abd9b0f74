import { armour } from "../props/collection";
import { exhibit } from "../props/gallery";

/** The same armour swings its sword, with a red light in its visor. */
export default exhibit({
  isAwake: true,
  props: armour(true),
  pose: { yaw: -12, roll: -6, at: [0, -0.35, 0] },
  view: { zoom: 1.1, roll: 6 },
  key: 0.8,
});
