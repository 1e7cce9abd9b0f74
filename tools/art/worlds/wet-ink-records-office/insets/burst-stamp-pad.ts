import { hash, place, polar, steel, times } from "../../../recipe";
import { ink, manila, puddle } from "../props/paper";
import { onDesk } from "../props/stage";

/** A tin flies open on a crown of ink. */
export default onDesk({
  props: [
    steel.box("0 0.08", "1.6 0.16 1", 0.05),
    ink.box("0 0.14", "1.42 0.1 0.84", 0.03),
    place({ at: [0, 0.16, 0.5], pitch: 20 }, manila.box("0 0.55", "1.6 1.1 0.05", 0.02)),
    times(7, (i) => {
      const tip = polar("0 0.15 -0.1", 0.5 + hash(i, 2) * 0.55, 24 + i * 22);
      return [
        ink.rod([[(3 - i) * 0.12, 0.15, -0.1], tip], 0.11, 0.02),
        ink.ball([tip, polar(tip, 0.22, 24 + i * 22)], 0.05 + hash(i) * 0.04),
      ];
    }),
  ],
  extras: [puddle("0.6 0.01 -0.7", 0.45)],
  pose: { yaw: -10 },
  view: { tilt: 16, zoom: 1.1 },
});
