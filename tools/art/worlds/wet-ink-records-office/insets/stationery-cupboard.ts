import { brass, lamp, place, times } from "../../../recipe";
import { DAYLIGHT } from "../palette";
import { bottle, rubberStamp } from "../props/office";
import { oak, pile } from "../props/paper";
import { onDesk } from "../props/stage";

/** The doors stand open on bottles, reams and stamps. */
export default onDesk({
  props: [
    oak.box("0 0.9 0.3", "1.3 1.8 0.05"),
    oak.box("-0.65 0.9, 0.65 0.9", "0.07 1.8 0.6"),
    oak.box("0 0.05, 0 0.62, 0 1.18, 0 1.8", "1.4 0.07 0.64"),
    [-1, 1].map((side) =>
      place(
        { at: [side * 0.68, 0.9, -0.3], yaw: side * 35 },
        oak.box([[side * 0.3, 0, 0]], "0.6 1.72 0.04"),
        brass.ball([[side * 0.5, 0, -0.05]], 0.04),
      ),
    ),
    times(3, (i) => place({ at: [i * 0.39 - 0.39, 1.22, -0.12], size: 0.35 }, bottle())),
    times(2, (i) => place({ at: [i * 0.55 - 0.28, 0.66, -0.15], size: 0.3 }, rubberStamp())),
    pile("-0.33 0.09 -0.1", 8, 0.5),
    pile("0.26 0.09 -0.1", 6, 0.5),
  ],
  pose: { yaw: 8 },
  lamps: [lamp("0 1.2 -1", DAYLIGHT, 1.6)],
  view: { zoom: 1.08 },
});
