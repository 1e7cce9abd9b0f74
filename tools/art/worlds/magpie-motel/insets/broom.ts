import { matte, place, rgb, scatter, spots, stuff } from "../../../recipe";
import { feather, flying } from "../props/magpie";
import { chrome, faded } from "../props/materials";
import { forecourt } from "../props/stage";

const red = faded(0xd83420);
const straws = scatter(90, 5, (next, i) => {
  const [x, z, straw] = [i / 44.5 - 1, next(-0.025, 0.025), stuff(matte(rgb(0xe8b858, next(0.4, 1.1))))];
  const path = `${x * 0.03} 0.03 ${z / 2}, ${x * 0.085} -0.08 ${z}, ${x * 0.15} ${next(-0.33, -0.29)} ${z}`;
  return straw.rod(path, 0.006, 0.004);
});

/** One sweep, and a magpie leaves some feathers behind. */
export default forecourt({
  props: [
    [straws, red.rod("0 0, 0 0.9", 0.019), chrome.rod("0 0.02, 0 0.06", 0.036, 0.026)],
    [red.box("0 -0.085", "0.19 0.018 0.07", 0.008), red.box("0 -0.125", "0.21 0.018 0.07", 0.008)],
  ],
  pose: { at: [0.06, 0.29, 0], roll: -56 },
  extras: [
    spots("-0.28 0.26 110, -0.42 0.17 150, -0.16 0.4 40").map(([x, y, roll]) =>
      place({ at: [x, y, -0.05], roll, size: 0.17 }, feather()),
    ),
    place({ at: [-0.62, 0.52, 0.6], roll: 140, size: 0.4 }, flying()),
  ],
});
