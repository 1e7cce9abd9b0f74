import { brass, iron, lamp, place } from "../../../recipe";
import { DAYLIGHT } from "../palette";
import { rosette } from "../props/office";
import { manila, pile } from "../props/paper";
import { onDesk } from "../props/stage";

/** A candlestick telephone, with a seal hung on it. */
export default onDesk({
  props: [
    iron.lathe("0.45 0, 0.43 0.1, 0.14 0.24, 0.08 0.36"),
    brass.lathe("0.075 0.3, 0.075 1.3"),
    iron.ball("0 1.4", 0.17),
    place({ at: [0, 1.42, 0], roll: 72, yaw: -25 }, brass.lathe("0.1 0.1, 0.12 0.28, 0.27 0.46")),
    brass.rod("0 1.08, 0.45 1.12", 0.03),
    iron.lathe("0.19 0.58, 0.1 0.74, 0.08 1.2, 0.11 1.26", "0.48 0"),
    manila.curve("0.48 1.26, 0.7 1.5, 0.95 0.8, 0.85 0.03, 0.4 0.05", 0.022),
    place({ at: [-0.1, 0.78, -0.3], size: 0.6 }, rosette()),
  ],
  extras: [pile("-1.2 0 0.6", 7, 0.9)],
  lamps: [lamp("0.3 1.2 -1", DAYLIGHT, 1.5)],
});
