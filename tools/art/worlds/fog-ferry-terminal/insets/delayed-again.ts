import { lamp, place } from "../../../recipe";
import { FOG, PORT } from "../palette";
import { indoors } from "../props/stage";
import { clock, departureBoard } from "../props/terminal";

/** The departure board, red on every row, beside the clock. */
export default indoors({
  props: [
    place({ at: [0.5, 2.7, 0], yaw: 16, size: 0.92 }, departureBoard()),
    place({ at: [-1.25, 2.75, 0], yaw: -10, size: 0.95 }, clock()),
  ],
  lamps: [lamp("1.1 2.7 -0.7", PORT, 0.4, { size: 0.3, haze: 0.04 }), lamp("-1.5 3.8 -1.5", FOG, 5, { size: 0.2 })],
  view: { at: "-0.6 1.9 -4.5", aim: "0 2.7", roll: -3, blur: 0.004 },
});
