import { doorKey, keyhole } from "../../../props/locks";
import { ACCENT, brass, glint, neon, place, polar, recipe, times } from "../../../recipe";

/** A crowned key stands before a keyhole that it is sure to fit. */
export default recipe({
  stage: "air",
  accent: ACCENT.locksmith,
  props: place(
    { roll: -90 },
    doorKey(brass, 5),
    brass.rod("0.3 0, 1.28 0", 0.075),
    brass.ring("-0.06 0.28, -0.06 -0.28", 0.12, 0.04),
    neon(0xff4030, 1.5).ball("0 0", 0.11),
    place({ roll: 90 }, brass.slab("-0.2 0.22, -0.3 0.52, -0.12 0.38, 0 0.6, 0.12 0.38, 0.3 0.52, 0.2 0.22", 0.08)),
  ),
  extras: [
    place({ at: [0, -0.38, 0.4], size: 2.1 }, keyhole(neon(0x100804, 1))),
    times(20, (i) =>
      neon(ACCENT.locksmith, 1.8).rod(
        [polar("0 -0.3 0.5", 0.9, i * 18), polar("0 -0.3 0.5", i % 2 ? 1.25 : 1.8, i * 18)],
        0.025,
        0,
      ),
    ),
    glint("0.22 0.12 -0.15", 0.2),
  ],
  key: 1.8,
  view: { zoom: 0.95 },
});
