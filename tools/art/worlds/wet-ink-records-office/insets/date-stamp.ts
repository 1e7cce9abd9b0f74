import { brass, place, steel, stripe, stuff, times } from "../../../recipe";
import { drop, ink, inked, oak, paper } from "../props/paper";
import { onDesk } from "../props/stage";

/** A dater hops across the page, and leaves a trail. */
export default onDesk({
  props: [
    place(
      { at: [0.2, 0.3, 0], roll: -16 },
      ink.box("0 0.04", "0.8 0.1 0.35"),
      steel.box("-0.44 0.45, 0.44 0.45", "0.06 0.8 0.45"),
      steel.box("0 0.85", "0.94 0.08 0.45"),
      times(4, (i) =>
        place(
          { at: [i * 0.2 - 0.3, 0.44, 0], yaw: 90 },
          stuff(inked(paper, (_, y) => stripe(y + i * 0.05, 0.17) < 0.035)).disc("0 0", 0.32, 0.15),
        ),
      ),
      brass.lathe("0.08 0.85, 0.08 1.1"),
      oak.ball("0 1.25", "0.3 0.22 0.3"),
    ),
  ],
  extras: [
    paper.box("0 0.005", "3.4 0.01 1.5"),
    ink.box("-1.2 0.012 0.2, -0.7 0.012 -0.15, 0 0.012 -0.45", "0.55 0.01 0.16"),
    drop("-0.35 0.25", 0.035),
  ],
  view: { tilt: 16, zoom: 0.95 },
});
