import { brass, noise, place, polar, stuff, times } from "../../../recipe";
import { inked, oak, paper, puddle } from "../props/paper";
import { onDesk } from "../props/stage";

/** A rocker blotter, blue along its belly. */
export default onDesk({
  props: [
    place(
      { at: [0, 0.52, 0], roll: -14 },
      stuff(inked(paper, (x, y) => y < -0.36 + noise(x * 7, 3) * 0.24)).slab(
        times(13, (i) => polar("0 0.75", 1.25, -143 + i * 8.83)).map(([x, y]) => [x, y] as const),
        0.7,
      ),
      oak.box("0 0.06", "2.1 0.14 0.78", 0.04),
      brass.lathe("0.14 0.12, 0.08 0.32"),
      oak.ball("0 0.48", "0.26 0.2 0.26"),
    ),
  ],
  extras: [paper.box("0 0.005", "2.8 0.01 1.6"), puddle("-0.75 0.015 -0.4", 0.35)],
  pose: { yaw: -16 },
  view: { tilt: 10 },
});
