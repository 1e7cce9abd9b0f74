import { hash, place, times } from "../../../recipe";
import { blush, cream, leaf, rose, silver } from "../props/materials";
import { reception } from "../props/stage";

/** Pastel sweets on a footed dish. */
export default reception({
  props: [
    silver.lathe("0.4 0, 0.08 0.12, 0.08 0.35, 0.6 0.48, 0.9 0.68"),
    times(4, (row) =>
      times(5 - row, (i) =>
        place(
          { at: [(i - (4 - row) / 2) * 0.33, 0.76 + row * 0.19, -0.5 + row * 0.12], roll: hash(i, row) * 90 - 45 },
          [cream, rose, leaf, blush][(i + row * 2) % 4].ball("0 0", "0.2 0.125 0.12"),
        ),
      ),
    ),
  ],
  glow: 0.35,
});
