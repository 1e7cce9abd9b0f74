import { place, profile, rgb, smooth, stripe } from "../../../recipe";
import { ACID } from "../palette";
import { eyes } from "../props/double";
import { glass, mirrorOf, shadow } from "../props/glass";
import { inFunfair } from "../props/stage";

/** Half of it shows the room. The other half shows who is watching. */
export default inFunfair("hall", {
  props: mirrorOf(
    profile("-1.15 0.1, 1.15 0.1, 1.15 1.45, -1.15 1.45"),
    glass((x, y, light) =>
      x + y * 0.3 < 0.05
        ? light
        : rgb(ACID, (stripe(y, 0.13) < 0.012 ? 0.1 : 0.5) * smooth(1.3, 0.1, Math.hypot(x - 0.5, y - 0.9))),
    ),
  ),
  extras: [
    shadow.ball("0.5 0.88 -0.02", "0.2 0.26 0.03"),
    shadow.slab("0.02 0.14, 0.1 0.5, 0.4 0.6, 0.4 0.7, 0.6 0.7, 0.6 0.6, 0.9 0.5, 0.98 0.14", 0.02, 0.02, -0.02),
    shadow.slab("0.16 1.02, 0.84 1.02, 0.7 1.08, 0.66 1.28, 0.34 1.28, 0.3 1.08", 0.02, 0.01, -0.03),
    place({ at: [0.5, 0, 0] }, eyes(0.91, -0.06, 0.08, 0.05)),
  ],
  pose: { yaw: 14 },
  view: { zoom: 1.12 },
});
