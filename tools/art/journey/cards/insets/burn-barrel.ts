import { flames } from "../../../props/flames";
import { tyre } from "../../../props/junk";
import { ACCENT, lamp, neon, place, recipe, rust, sparks, times, wood } from "../../../recipe";

/** A holed oil drum, burning whatever it is fed. */
export default recipe({
  stage: "wall",
  accent: ACCENT.scavenger,
  props: [
    rust.lathe(
      "0.46 0, 0.49 0.03, 0.46 0.06, 0.46 0.33, 0.5 0.37, 0.46 0.41, 0.46 0.7, 0.5 0.74, 0.46 0.78, 0.46 1.04, 0.49 1.08",
    ),
    times(5, (i) =>
      place({ yaw: i * 28 - 56 }, neon(0xff9030, 3).ball("0 0.2 -0.44, 0.1 0.55 -0.43", "0.04 0.055 0.04")),
    ),
    place({ at: [0, 1, 0], size: 0.95 }, flames(9)),
    wood.rod("0.2 1, 0.62 1.5", 0.05),
  ],
  extras: [sparks("0 1.2", 1, 0xffa040, 30, 150, 14), place({ at: [-0.95, 0.36, 0.3], yaw: 40, size: 0.75 }, tyre())],
  lamps: [lamp("0 1.4 -0.6", 0xff9040, 1)],
  key: 0.6,
  view: { zoom: 1.05 },
});
