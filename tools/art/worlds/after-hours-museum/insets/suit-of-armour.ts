import { leather } from "../../../recipe";
import { armour } from "../props/collection";
import { exhibit, gilt } from "../props/gallery";

/** It leans on its sword, behind a rope. */
export default exhibit({
  props: armour(false),
  pose: { yaw: 14, at: [0, -0.5, 0] },
  view: { zoom: 1.15 },
  extras: [
    [-1, 1].map((x) => [gilt.rod(`${x} 0 -0.4, ${x} 1.2 -0.4`, 0.035), gilt.ball([[x, 1.25, -0.4]], 0.08)]),
    leather.curve("-1 1.15 -0.4, -0.5 0.7 -0.5, 0.5 0.7 -0.5, 1 1.15 -0.4", 0.035),
  ],
});
