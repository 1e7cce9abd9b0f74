import { brass, place, stuff } from "../../../recipe";
import { drop, foxed, ink, inked, japanned, paper, puddle } from "../props/paper";
import { onDesk } from "../props/stage";

/** A nib, and the drop that is about to leave it. */
export default onDesk({
  props: [
    place(
      { at: [-0.6, 0.42, 0], roll: -52 },
      stuff(
        inked(foxed(0xf4dc9c), (x, y) => (Math.abs(x) < 0.014 && y < 0.55) || Math.hypot(x, y - 0.55) < 0.055),
      ).slab("0 0, 0.1 0.3, 0.27 0.62, 0.17 0.85, 0.17 1, -0.17 1, -0.17 0.85, -0.27 0.62, -0.1 0.3", 0.04),
      japanned.lathe("0.23 0.98, 0.2 1.08, 0.24 1.4"),
      brass.lathe("0.26 1.4, 0.26 1.52"),
    ),
    drop("-0.62 0.17", 0.075),
  ],
  extras: [
    place({ at: [-0.6, 0.42, 0], roll: -52 }, ink.lathe("0.26 1.52, 0.28 2.2, 0.22 3.2")),
    paper.box("-0.3 0.005", "2 0.01 1.3"),
    puddle("-0.6 0.015", 0.35),
  ],
  view: { tilt: 12, zoom: 0.92 },
});
