import { arc, hash, neon, place, polar, sparks, steel, times, wood } from "../../../recipe";
import { GOLD, IVORY, LASER } from "../palette";
import { exhibit } from "../props/gallery";

/** An axe comes through the glass. */
export default exhibit({
  props: place(
    { at: [0.7, 0.1, 0], roll: 35 },
    wood.curve("0 0, 0.06 0.5, -0.03 1.1, 0 1.7", 0.065),
    steel.slab("0.12 1.35, 0.62 1.42, 0.12 1.62, -0.2 1.62, -0.68 1.78, -0.76 1.45, -0.62 1.08, -0.2 1.35", 0.1),
    neon(LASER, 1.5).rod("-0.68 1.78 -0.05, -0.76 1.45 -0.05, -0.62 1.08 -0.05", 0.014),
  ),
  extras: [
    arc("0.7 0.1 0.2", 1.75, 60, 112, GOLD, 0.025),
    sparks("-0.75 0.8", 0.9, IVORY, 100, 300),
    times(9, (i) =>
      place(
        { at: polar("-0.75 0.8", 0.3 + hash(i) * 0.5, 110 + i * 24), roll: i * 70 },
        neon(IVORY, 0.8).slab("0 0, 0.16 0.03, 0.04 0.09", 0.004, 0.002),
      ),
    ),
  ],
});
