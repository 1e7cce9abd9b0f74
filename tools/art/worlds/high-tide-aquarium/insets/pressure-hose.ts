import { brass, place, times } from "../../../recipe";
import { orange } from "../props/life";
import { foam, jet, sunk } from "../props/water";

/** A brass nozzle rears from its coil, and fires. */
export default sunk({
  props: [
    times(3, (i) => place({ at: [-0.45, 0.1 + i * 0.17, 0], pitch: 86 }, orange.ring("0 0", 0.6 - i * 0.04, 0.09))),
    orange.curve("-0.95 0.45, -1.1 0.9, -0.8 1.15, -0.35 1.2", 0.09),
    place(
      { at: [-0.4, 1.19, 0], roll: -82 },
      brass.lathe("0.15 0, 0.15 0.14, 0.11 0.16, 0.065 0.65, 0.1 0.68, 0.1 0.74"),
    ),
    foam.rod("0.3 1.29, 0.8 1.35", 0.05, 0.08),
  ],
  view: { tilt: 12 },
  extras: jet("0.3 1.29", "2.2 1.55", 0.3, 0.2, 28),
});
