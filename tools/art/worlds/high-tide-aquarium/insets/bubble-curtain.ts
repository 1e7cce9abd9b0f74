import { brass, place, times } from "../../../recipe";
import { fish, navy, orange } from "../props/life";
import { bubbles, sunk } from "../props/water";

/** A pierced pipe sends up a wall of bubbles, and turns a fish away. */
export default sunk({
  props: [
    orange.rod("-1.1 0.1, 1.1 0.1", 0.1),
    times(7, (i) => [
      brass.rod(`${i * 0.32 - 0.96} 0.15, ${i * 0.32 - 0.96} 0.27`, 0.04),
      bubbles([i * 0.32 - 0.96, 0.25, 0], 1.3, 0.13, 11 + i, 0.14),
    ]),
  ],
  view: { zoom: 1.15 },
  extras: place({ at: [0.2, 1, 1.6], size: 2.4 }, fish(navy)),
});
