import { bone, place, times } from "../../../recipe";
import { skull } from "../props/collection";
import { exhibit } from "../props/gallery";

/** The same skull roars, on a neck and ribs. */
export default exhibit({
  isAwake: true,
  props: place({ at: [0, 1.2, 0], roll: -14 }, skull(38)),
  pose: { yaw: -26 },
  view: { zoom: 1.05 },
  key: 0.8,
  extras: times(8, (i) =>
    place(
      { at: [1.05 + i * 0.2, 1.25 - i * 0.1, 0], roll: -22 },
      bone.ball("0 0", "0.09 0.15 0.13"),
      bone.rod("0 0, 0.05 0.32", 0.05, 0.015),
      i > 1 ? bone.curve("0 0, 0.1 -0.3 -0.25, 0 -0.75 -0.15", 0.04, 0.015) : [],
    ),
  ),
});
