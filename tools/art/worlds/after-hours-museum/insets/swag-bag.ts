import { bone, cloth, hash, place, times } from "../../../recipe";
import { ebony, exhibit, gilt, laser } from "../props/gallery";

const sacking = cloth(0xd8c098);

/** A sack bulges with a crown and a candlestick, and spills coins. */
export default exhibit({
  props: [
    sacking.blob(
      [
        ["-0.2 0.45, 0.2 0.45", 0.5],
        ["0 0.6, 0.05 1.05", 0.4, 0.2],
        ["-0.18 1.2, 0.3 1.2", 0.13],
      ],
      0.1,
    ),
    ebony.lathe("0.27 1.02, 0.27 1.08", "0.05 0"),
    place(
      { at: [0.15, 1.15, 0], roll: -25 },
      gilt.lathe("0.04 0, 0.04 0.2, 0.09 0.26, 0.04 0.32, 0.13 0.45"),
      bone.rod("0 0.45, 0 0.62", 0.04),
    ),
    place(
      { at: [-0.75, 0.05, -0.5], roll: 12 },
      gilt.lathe("0.28 0, 0.3 0.16"),
      times(8, (i) => place({ yaw: i * 45 }, gilt.rod("0.27 0.12, 0.35 0.42", 0.06, 0.015))),
      laser.ball("0 0.09 -0.3", 0.04),
    ),
    times(9, (i) =>
      place(
        { at: [0.3 + hash(i) * 0.7, 0.05 + hash(i, 2) * 0.12, -0.5 - hash(i, 1) * 0.3], pitch: 50 },
        gilt.disc("0 0", 0.1, 0.025),
      ),
    ),
  ],
  view: { tilt: 10, zoom: 1.1 },
});
