import { brass, leather, place, streaks } from "../../../recipe";
import { DAYLIGHT } from "../palette";
import { ink, paper, pile } from "../props/paper";
import { onDesk } from "../props/stage";

/** A carrier shoots from the mouth of a tube. */
export default onDesk({
  props: [
    brass.curve("-0.9 0, -0.9 0.65, -0.35 0.85", 0.24),
    brass.lathe("0.36 0, 0.36 0.1", "-0.9 0"),
    place(
      { at: [-0.3, 0.87, 0], roll: -70 },
      brass.lathe("0.25 -0.1, 0.27 0.1, 0.38 0.24"),
      paper.lathe("0.19 0.55, 0.19 1.4"),
      ink.lathe("0.2 0.85, 0.2 1.1"),
      leather.lathe("0.24 0.5, 0.24 0.64"),
      leather.lathe("0.24 1.32, 0.24 1.46, 0.12 1.54"),
    ),
  ],
  extras: [
    place({ at: [0.35, 1.1, -0.3], roll: 20 }, streaks("0 0", 0.7, 0.5, DAYLIGHT, 6)),
    pile("0.9 0 0.4", 4, 0.8),
  ],
  view: { zoom: 1.08 },
});
