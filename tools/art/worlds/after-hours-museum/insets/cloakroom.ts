import { bone, cloth, leather, neon, type Parts, place, type Stuff } from "../../../recipe";
import { LASER } from "../palette";
import { ebony, exhibit, gilt } from "../props/gallery";

const coat = (skin: Stuff): Parts => [
  skin.slab(
    "-0.08 1.42, -0.3 1.32, -0.4 0.7, -0.29 0.68, -0.33 0.25, 0.33 0.25, 0.29 0.68, 0.4 0.7, 0.3 1.32, 0.08 1.42",
    0.1,
    0.04,
  ),
  ebony.slab("-0.13 1.42, 0 1.05, 0.13 1.42", 0.02, 0.005, -0.1),
  gilt.ball("0 0.95 -0.1, 0 0.78 -0.1, 0 0.61 -0.1", 0.03),
  gilt.ring("0 1.56", 0.08, 0.015),
];

/** Three coats that nobody came back for, on a brass rail. */
export default exhibit({
  props: [
    gilt.rod("-1.15 0, -1.15 1.6, 1.15 1.6, 1.15 0", 0.035),
    [leather, bone, cloth(0x8a7040)].map((skin, i) => place({ at: [i * 0.68 - 0.68, 0, 0], yaw: 25 }, coat(skin))),
    neon(LASER, 1).box("0.16 1.15 -0.2", "0.09 0.14 0.01"),
  ],
  view: { zoom: 1.1 },
});
