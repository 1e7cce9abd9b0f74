import { lamp, neon, place, polar, soot, times } from "../../../recipe";
import { BEAM, LAMP, PORT } from "../palette";
import { ropeCoil } from "../props/rope";
import { onPier } from "../props/stage";
import { brass } from "../props/surfaces";

const point = soot.slab("-0.026 0, 0.026 0, 0 0.15", 0.004, 0, -0.018);

/** A ship's compass, with a card that glows. */
export default onPier({
  props: [
    brass.disc("0 0", 0.22, 0.08, 0.185),
    brass.ring("0 0.26", 0.04, 0.011),
    neon(BEAM, 0.5).disc("0 0", 0.19, 0.02),
    times(24, (i) => soot.rod([polar("0 0 -0.012", 0.16, i * 15), polar("0 0 -0.012", 0.18, i * 15)], 0.003)),
    times(8, (i) => place({ roll: i * 45, size: i % 2 ? 0.65 : 1 }, point)),
    place({ roll: -24 }, neon(PORT, 1.6).slab("-0.024 0, 0 -0.06, 0.024 0, 0 0.175", 0.006, 0, -0.03)),
    brass.ball("0 0 -0.03", 0.018),
  ],
  pose: { at: [0, 0.25, -0.05], yaw: 16, pitch: 14, roll: -14 },
  extras: place({ at: [0, 0, 0.1] }, ropeCoil(0.2)),
  lamps: [lamp("0.4 0.6 -0.6", LAMP, 0.7)],
  view: { aim: "0 0.27" },
});
