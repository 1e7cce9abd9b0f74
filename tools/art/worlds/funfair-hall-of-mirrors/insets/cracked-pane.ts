import { add, glint, profile, rgb } from "../../../recipe";
import { ACID } from "../palette";
import { glass, mirrorOf, shatter, splinters } from "../props/glass";
import { inFunfair } from "../props/stage";

/** A diamond of glass, starred by one blow. */
export default inFunfair("hall", {
  props: mirrorOf(
    profile("0 0, 1.05 0.95, 0 1.9, -1.05 0.95"),
    glass((x, y, light) => add(light, rgb(0xfff0fa, 1.6), shatter(x - 0.1, y - 1, 0.016)), 0.7),
  ),
  extras: [splinters(9, "0.7 0.5 -0.5", "0.5 0.4 0.2", 0.3), glint("0.1 1 -0.1", 0.25, ACID)],
  pose: { yaw: 12 },
  view: { zoom: 1.12 },
});
