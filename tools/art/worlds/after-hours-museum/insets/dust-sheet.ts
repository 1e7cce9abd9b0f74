import { blend, bone, hash, limb, times } from "../../../recipe";
import { exhibit, plinth } from "../props/gallery";

const folds = [
  limb([0, 1.55, 0], [0, 1.5, 0], 0.24),
  limb([-0.35, 1.15, 0], [0.35, 1.2, 0], 0.2),
  limb([0.35, 1.2, 0], [0.75, 1.55, 0], 0.12),
];
const hems = times(13, (i) =>
  limb(
    [i * 0.085 - 0.42, 1.15 + Math.max(0, i - 9) * 0.1, -0.05],
    [i * 0.14 - 0.8, 0.3 + hash(i) * 0.06, i % 2 ? -0.34 : -0.16],
    0.09,
    0.07,
  ),
);

/** A sheet is thrown over a statue with one arm raised. */
export default exhibit({
  props: [bone.shape(blend(0.12, ...folds, ...hems)), plinth(1, 0.25)],
  pose: { yaw: 10 },
  view: { zoom: 1.08 },
});
