import { doorKey } from "../../../props/locks";
import { ACCENT, bone, brass, glint, hash, iron, place, polar, recipe, rust, steel } from "../../../recipe";

/** Five keys, no two alike, swing from one hoop. */
export default recipe({
  stage: "air",
  accent: ACCENT.locksmith,
  props: [
    steel.ring("0 0", 0.5, 0.04),
    [iron, brass, bone, rust, brass].map((made, i) =>
      place(
        { at: polar("0 0", 0.6, -150 + i * 30), roll: -142 + i * 26, size: 0.7 + 0.2 * hash(i, 4) },
        place({ pitch: 25 }, doorKey(made, i + 2)),
      ),
    ),
  ],
  pose: { roll: 8 },
  extras: glint("-0.33 0.38 -0.1", 0.24),
  view: { zoom: 1.08 },
});
