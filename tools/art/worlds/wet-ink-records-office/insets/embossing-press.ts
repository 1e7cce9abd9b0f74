import { brass, lamp, place, steel } from "../../../recipe";
import { DAYLIGHT } from "../palette";
import { rosette } from "../props/office";
import { oak, paper } from "../props/paper";
import { onDesk } from "../props/stage";

/** A lever press, and the seal that it has just made. */
export default onDesk({
  props: [
    steel.box("0.35 0.07", "1.4 0.14 0.6", 0.05),
    steel.curve("0.6 0.15, 1.05 0.25, 1.05 0.85, 0.4 0.95, 0.05 0.75", 0.17, 0.14),
    brass.lathe("0.25 0.4, 0.25 0.5, 0.09 0.52, 0.09 1.05", "0.02 0"),
    brass.lathe("0.25 0.14, 0.25 0.24", "0.02 0"),
    steel.curve("0.55 1, 0.1 1.15, -0.4 1.4", 0.06),
    oak.rod("-0.4 1.4, -0.8 1.58", 0.08, 0.11),
    paper.box("-0.1 0.28", "1.1 0.015 0.7"),
    place({ at: [-0.7, 0.72, -0.5], size: 0.72, roll: -8 }, rosette()),
  ],
  lamps: [lamp("0.6 1.2 -1.2", DAYLIGHT, 2)],
  view: { tilt: 10, zoom: 1.05 },
});
