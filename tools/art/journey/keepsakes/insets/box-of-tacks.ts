import { hash, place, times } from "../../../engine";
import { bone, brass, cloth, soot, steel } from "../../../recipe";
import { keepsake } from "../keepsake";

const tack = [brass.ball("0 0", "0.26 0.08 0.26"), steel.rod("0 0, 0 0.55", 0.04, 0.004)];
const card = cloth(0xd03424);

export default keepsake({
  accent: 0x70e0b0,
  props: [
    card.box("0 0.4", "1.5 0.8 0.9", 0.02),
    bone.box("0 0.4 -0.45", "1.05 0.52 0.02"),
    soot.slab("-0.22 0.6, 0.22 0.6, 0.22 0.5, 0.04 0.5, 0 0.18, -0.04 0.5, -0.22 0.5", 0.02, 0.005, -0.47),
    place({ at: [0, 0.8, 0.45], pitch: 20 }, card.box("0 0.3", "1.5 0.6 0.03")),
    times(9, (i) =>
      place(
        {
          at: [((i % 5) - 2) * 0.27, 0.9 + (i > 4 ? 0.25 : 0), hash(i) * 0.5 - 0.3],
          roll: (2 - (i % 5)) * 22,
          pitch: hash(i, 2) * 50 - 35,
        },
        tack,
      ),
    ),
    place({ at: [0.95, 0.07, -0.5], roll: -12 }, tack),
  ],
  pose: { yaw: 20 },
  view: { zoom: 1.12 },
});
