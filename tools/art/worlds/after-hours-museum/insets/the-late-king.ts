import { clouds, place, rgb, smooth, stripe, stuff } from "../../../recipe";
import { coffin } from "../props/collection";
import { exhibit, gilt, laser } from "../props/gallery";

const linen = stuff(([x, y, z]) => ({
  color: rgb(
    0xd8c49c,
    (0.12 + 0.6 * smooth(0, 0.014, stripe(y + x * 0.35 * Math.sign(Math.sin(y * 9)), 0.07))) *
      (0.5 + clouds(x * 5, y * 5, z * 5)),
  ),
}));

/** A crowned mummy walks out of its coffin, arms first. */
export default exhibit({
  isAwake: true,
  props: [
    linen.blob(
      [
        ["0.1 0.3, 0 0.95", 0.22, 0.27],
        ["-0.06 1.36, -0.05 1.42", 0.17],
        ["-0.1 1.08 -0.25, -0.5 1.02 -0.3, -0.9 1.1 -0.3, -1 0.98 -0.3", 0.1, 0.05],
        ["0 1.12 0.2, -0.5 1.2 0.2, -0.9 1.32 0.2, -1.02 1.22 0.2", 0.1, 0.05],
        ["0.05 0.3, -0.2 -0.1", 0.15],
        ["0.15 0.3, 0.35 -0.1", 0.15],
      ],
      0.02,
    ),
    laser.ball("-0.19 1.43 -0.11, -0.07 1.43 -0.17", 0.03),
    gilt.lathe("0.18 1.52, 0.23 1.75", "-0.04 0"),
    linen.curve("-0.6 1 -0.3, -0.55 0.7 -0.3, -0.62 0.5 -0.3", 0.025),
    place({ at: [0.85, 0, 0.5], roll: -10, size: 0.8 }, coffin()),
  ],
  view: { zoom: 1 },
});
