import { place, times, type Vec } from "../../../recipe";
import { fish, navy, orange } from "../props/life";
import { foam, sunk } from "../props/water";

const whirl = (turn: number): Vec[] =>
  times(46, (i) => {
    const radius = 0.06 + (i / 45) ** 2 * 1.1,
      angle = i * 0.42 + turn;
    return [Math.cos(angle) * radius + Math.sin(i * 0.1) * 0.15, i * 0.032, Math.sin(angle) * radius * 0.8];
  });

/** A whirlpool winds down into a drain, and takes the fish with it. */
export default sunk({
  props: [
    times(4, (i) => foam.rod(whirl(i * 1.57), 0.012, 0.03)),
    place({ pitch: 90 }, orange.ring("0 0", 0.36, 0.05), navy.disc("0 0", 0.34, 0.03)),
  ],
  view: { tilt: 16, zoom: 1.15 },
  extras: [
    place({ at: [0.6, 0.7, -0.7], roll: 40, size: 0.5 }, fish(orange)),
    place({ at: [-0.7, 1, -0.8], roll: 150, size: 0.45 }, fish(orange)),
  ],
});
