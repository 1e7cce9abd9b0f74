import { place, steel } from "../../../recipe";
import { drop, form, manila, puddle, running, stamped } from "../props/paper";
import { onDesk } from "../props/stage";

/** A form on a line, whose stamp runs off the page. */
export default onDesk({
  props: [
    place(
      { at: [0, 1.05, 0], roll: -5, yaw: -14 },
      form((x, y) => stamped(0, 0.1, 0.36)(x, y) || (y < -0.15 && Math.abs(x) < 0.3 && running(-0.2, 1.4, 0.12)(x, y))),
      steel.slab("-0.2 0.58, 0.2 0.58, 0.12 0.76, -0.12 0.76", 0.08),
      steel.ring("0 0.82", 0.07, 0.018),
    ),
    drop("-0.1 0.2", 0.045),
    puddle("0 0.01", 0.4),
  ],
  extras: [manila.rod("-3 2.1, 0.07 1.88, 3 2.15", 0.012)],
  view: { zoom: 1.12 },
});
