import { ACCENT, enamel, iron, lamp, place, recipe, soot, sparks, steel, stripe, stuff } from "../../../recipe";
import { car } from "../../../worlds/whiteout-parking-garage/props/car";

const warning = stuff((p, n) => (stripe(p[0] + p[1], 0.9) < 0.22 ? soot : enamel(0xf8c020))(p, n));

/** A press comes down on a car. */
export default recipe({
  stage: "plain",
  accent: ACCENT.scavenger,
  props: [
    place({ at: [0, 0.3, 0], roll: 4 }, car(0xd03828, { lit: true })),
    warning.box("0 0.2", "5 0.45 2.2", 0.04),
    place({ roll: -3 }, warning.box("0 1.9", "5 0.8 2.2", 0.04)),
    steel.lathe("0.3 2.2, 0.3 3", "-1.3 0"),
    steel.lathe("0.3 2.2, 0.3 3", "1.3 0"),
  ],
  extras: [
    iron.lathe("0.48 2.9, 0.48 6", "-1.3 0"),
    iron.lathe("0.48 2.9, 0.48 6", "1.3 0"),
    sparks("0.9 1.4 -1.2", 2.2, 0xffc060, -30, 40, 18),
    sparks("-1.2 1.4 -1.2", 2, 0xffc060, 140, 210, 14),
  ],
  pose: { yaw: 16 },
  lamps: [lamp("0.5 1.1 -3.5", 0xffe0c0, 0.8)],
  key: 0.7,
  view: { tilt: 0, zoom: 1.15 },
});
