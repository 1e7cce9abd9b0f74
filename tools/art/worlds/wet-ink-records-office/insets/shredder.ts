import { brass, hash, place, steel, times } from "../../../recipe";
import { form, ink, oak, paper, stamped } from "../props/paper";
import { onDesk } from "../props/stage";

/** A stamped form goes in at the top, and comes out in ribbons. */
export default onDesk({
  props: [
    place({ at: [0, 1.3, 0], size: 0.9, roll: -4 }, form(stamped(0, 0.2, 0.32))),
    steel.box("0 0.85", "1.35 0.42 0.5", 0.07),
    brass.box("0 0.85 -0.26", "0.5 0.12 0.02"),
    steel.box("-0.62 0.35, 0.62 0.35", "0.08 0.7 0.4"),
    steel.rod("0.65 0.85, 0.85 0.85, 0.85 1.25", 0.035),
    oak.rod("0.85 1.25, 1.12 1.25", 0.06),
    times(9, (i) =>
      (i % 3 === 1 ? ink : paper).curve(
        [
          [i * 0.11 - 0.44, 0.66, -0.15],
          [i * 0.11 - 0.44, 0.4, -0.25],
          [i * 0.13 - 0.6 + hash(i) * 0.2, 0.1, -0.3],
          [i * 0.2 - 0.8, 0.03, -0.5 - hash(i, 1) * 0.2],
        ],
        0.03,
      ),
    ),
  ],
  pose: { yaw: -12 },
  view: { zoom: 1.08 },
});
