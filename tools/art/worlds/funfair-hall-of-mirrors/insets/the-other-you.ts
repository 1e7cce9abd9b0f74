import { STANDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { add, lamp, place, rgb } from "../../../recipe";
import { ACID, MAGENTA, SILVER } from "../palette";
import { eyes } from "../props/double";
import { arch, glass, mirrorOf, shatter, splinters } from "../props/glass";
import { inFunfair } from "../props/stage";

/** You stop at the glass. It does not. */
export default inFunfair("hall", {
  props: [
    place(
      { at: [0.45, 0, 0.35], yaw: 20 },
      mirrorOf(
        arch(1.4, 2.15),
        glass((x, y, light) => add(light, rgb(0xfff0fa, 1), shatter(x + 0.25, y - 1.25)), 1.9),
        0.26,
      ),
    ),
    place({ at: [-0.75, 0, -0.1], roll: 6 }, survivor(STANDING, SILVER)),
    place({ at: [0.45, 0, -0.05], yaw: 180, roll: -7, size: 1.08 }, survivor(STANDING, ACID)),
    place({ at: [0.17, 0, 0] }, eyes(1.71, -0.16, 0.035, 0.026)),
  ],
  lamps: [lamp("-0.8 1.2 1.2", MAGENTA, 4, { haze: 0.05 })],
  extras: splinters(12, "0 1.2 -0.3", "0.5 0.6 0.1", 0.18),
  view: { zoom: 1.2 },
  key: 0.4,
});
