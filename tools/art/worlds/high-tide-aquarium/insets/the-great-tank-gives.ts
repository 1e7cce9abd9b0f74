import { STANDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { hash, lamp, neon, place, polar, times, type Vec } from "../../../recipe";
import { CORAL, CYAN } from "../palette";
import { eye, navy, orange, whale } from "../props/life";
import { jet, sunk } from "../props/water";

const PANE: Vec = [0.45, 0.75, -0.6];

/** A whale leans on the great window, which stars and bursts over one small visitor. */
export default sunk({
  props: [
    navy.disc("0 0.95 -0.6", 1.25, 0.15, 1.12),
    times(20, (i) => orange.ball([polar("0 0.95 -0.7", 1.185, i * 18)], 0.035)),
  ],
  view: { zoom: 1.3, tilt: 0 },
  lamps: [lamp("0 1.5 2", CYAN, 5, { haze: 0.05 })],
  extras: [
    place({ at: [-0.5, 1.15, 0.3], yaw: 180, roll: 10, size: 0.85 }, whale(navy)),
    eye("0.5 1.08 -0.1", 0.07, CORAL),
    times(11, (i) =>
      neon(0xe0ffff, 2).rod(
        [PANE, polar(PANE, 0.3, i * 33 + hash(i) * 20), polar(PANE, 0.5 + hash(i, 2) * 0.5, i * 33)],
        0.012,
        0.003,
      ),
    ),
    jet(PANE, "1.3 0.8 -1.4", 0.3, 0.6, 26),
    place({ at: [-0.55, 0, -1.3], size: 0.42 }, survivor(STANDING, CORAL)),
  ],
});
