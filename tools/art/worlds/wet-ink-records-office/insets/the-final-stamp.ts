import { lamp, place } from "../../../recipe";
import { DAYLIGHT } from "../palette";
import { applicant, rubberStamp } from "../props/office";
import { drop, form, pile } from "../props/paper";
import { onDesk } from "../props/stage";

/** A stamp the size of a house comes down on one applicant. */
export default onDesk({
  props: [
    place({ at: [0, 0.8, 0], roll: 9, pitch: 24, yaw: -18, size: 1.3 }, rubberStamp()),
    place({ at: [0, 0, -0.3], size: 0.36 }, applicant(0xf0e4c4)),
  ],
  extras: [
    place({ at: [0, 0.01, 0], pitch: 90, yaw: 84, size: 2.6 }, form()),
    drop("-0.55 0.35 -0.3", 0.04),
    drop("0.5 0.5 -0.3", 0.035),
    pile("-2.1 0 1.4", 9, 0.8),
    pile("2.1 0 1.6", 12, 0.8),
  ],
  lamps: [lamp("0 0.4 0.5", DAYLIGHT, 0.8)],
  view: { tilt: 4, zoom: 1.2 },
});
