import { place, polar, spot, times } from "../../../engine";
import { debris } from "../../../props/debris";
import { ACCENT, iron, neon, recipe, rock, soot, sparks, steel, wood } from "../../../recipe";

/** A sledge splits the ground. */
export default recipe({
  stage: "plain",
  accent: ACCENT.wrecker,
  props: place(
    { at: [0, 0.5, 0], roll: -58 },
    iron.box("0 0", "0.95 0.46 0.46", 0.06),
    steel.box("-0.46 0, 0.46 0", "0.14 0.52 0.52", 0.05),
    wood.rod("0 0, 0 1.7", 0.08),
    soot.rod("0 1.2, 0 1.72", 0.095),
  ),
  pose: { yaw: 15 },
  extras: [
    place(
      { pitch: 90 },
      times(9, (i) =>
        neon(0xffa040, 3).rod(
          [
            spot("0.3 0"),
            polar("0.3 0", 0.6, i * 40 + 10),
            polar("0.3 0", 1, i * 40 - 4),
            polar("0.3 0", 1.7, i * 40 + 8),
          ],
          0.035,
          0.003,
        ),
      ),
    ),
    debris(rock, 40, [0.3, 0.2, 0], [1.1, 0.5, 0.4], 0.2),
    sparks("0.3 0 0.4", 1.3, ACCENT.wrecker),
  ],
  view: { tilt: 10, zoom: 1.08 },
});
