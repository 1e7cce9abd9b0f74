import { glint, sparks, wood } from "../../../recipe";
import { GOLD } from "../palette";
import { ebony, exhibit, gilt, marble } from "../props/gallery";

/** A knife switch on a marble panel, thrown in a shower of sparks. */
export default exhibit({
  props: [
    marble.box("0 0.9", "1.25 1.7 0.1", 0.03),
    ebony.box("0 0.75 -0.07", "0.8 1.1 0.08"),
    [-0.22, 0.22].map((x) => [
      gilt.box(`${x} 0.4 -0.16, ${x} 1.15 -0.16`, "0.13 0.16 0.16"),
      gilt.rod(`${x} 0.4 -0.2, ${x} 1.05 -0.75`, 0.04),
    ]),
    ebony.rod("-0.3 1.05 -0.75, 0.3 1.05 -0.75", 0.06),
    wood.rod("0 1.05 -0.75, 0 1.35 -1", 0.05, 0.09),
    gilt.disc("-0.36 1.52 -0.08, 0 1.52 -0.08, 0.36 1.52 -0.08", 0.11, 0.1, 0.05),
  ],
  pose: { yaw: -38 },
  extras: [sparks("0.1 1.15 -0.3", 1.3, GOLD, -40, 220, 44), glint("0.22 1.15 -0.3", 0.4)],
});
