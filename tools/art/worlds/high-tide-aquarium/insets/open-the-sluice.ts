import { brass, iron, place, polar, steel, times } from "../../../recipe";
import { orange } from "../props/life";
import { foam, jet, sunk } from "../props/water";

/** A handwheel on a main, and the torrent that it lets go. */
export default sunk({
  props: [
    steel.rod("-0.9 0.6, 0.2 0.6", 0.3),
    place({ at: [0.42, 0.6, 0], yaw: 90 }, steel.disc("0 0", 0.44, 0.14)),
    iron.rod("-0.3 0.6, -0.3 1.1 -0.3", 0.12),
    orange.ring("-0.3 1.1 -0.45", 0.56, 0.065),
    times(5, (i) => orange.rod([[-0.3, 1.1, -0.45], polar("-0.3 1.1 -0.45", 0.56, i * 72 + 10)], 0.04)),
    brass.ball("-0.3 1.1 -0.5", 0.11),
    foam.ball("0.7 0.6", "0.35 0.24 0.24"),
  ],
  pose: { yaw: 12 },
  extras: [iron.rod("-4 0.6, -0.9 0.6", 0.28), jet("0.4 0.6", "2.1 0.9", 0.65, 0.3, 40)],
});
