import { enamel, iron, neon, place, soot, streaks } from "../../../recipe";
import { BLOOD, omen } from "../omen";

/** A traffic light leans in the wind of all that passes, with every lamp red. */
export default omen({
  stage: "road",
  props: place(
    { roll: -12 },
    enamel(0xe0b030).box("0 1.2", "0.62 1.6 0.4", 0.08),
    soot.disc("0 0.7 -0.24, 0 1.2 -0.24, 0 1.7 -0.24", 0.23, 0.16, 0.19),
    neon(BLOOD, 4).ball("0 0.7 -0.2, 0 1.2 -0.2, 0 1.7 -0.2", "0.19 0.19 0.08"),
  ),
  extras: [
    place({ roll: -12 }, iron.rod("0 0, 0 0.5", 0.08)),
    streaks("2.4 0.6 0.6", 0.8, 4, 0xffe8c0, 9),
    streaks("-0.3 1 0.4", 1.4, 2.4, BLOOD, 11),
  ],
  pose: { yaw: 14 },
  view: { zoom: 0.92 },
});
