import { boot } from "../../../props/junk";
import { cloth, glint, hash, place, times } from "../../../recipe";
import { lens } from "../../keepsakes/props";
import { omen } from "../omen";

const shard = lens(0x20ffb0).slab("-0.2 0, 0.22 0, 0.26 0.34, 0.1 0.28, -0.08 0.68", 0.02, 0.004);
const step = { at: [-0.1, 0.75, 0.1], roll: 10, size: 0.85 } as const;

/** A boot comes down on standing shards. */
export default omen({
  stage: "plain",
  props: [
    place(step, boot()),
    times(6, (i) =>
      place(
        {
          at: [i * 0.38 - 0.96, 0, hash(i) * 0.7 - 0.5],
          size: 0.5 + hash(i, 2) * 0.6,
          roll: 24 - i * 10,
          yaw: hash(i, 3) * 70 - 35,
        },
        shard,
      ),
    ),
  ],
  extras: [place(step, cloth(0x3a4458).blob([["-0.2 1.1, -0.3 2.4", 0.29, 0.34]], 0.08)), glint("0.5 0.5 -0.6", 0.22)],
});
