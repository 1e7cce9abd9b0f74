import { curve } from "../../../props/forms";
import { arc } from "../../../recipe";
import { TAIL_LIGHT } from "../palette";
import { redLight, reel, strip } from "../props/film";
import { still } from "../props/still";

/** A reel spins backward under a red arrow. */
export default still({
  stage: "air",
  props: [
    reel(0.55),
    arc("0 0 -0.2", 1.22, -20, 150, TAIL_LIGHT, 0.06),
    redLight.slab("-1.27 0.76, -0.85 0.48, -1.27 0.22", 0.05, 0, -0.2),
  ],
  extras: strip(
    curve(14, (t) => [t * 3.2, -0.6 - 0.3 * Math.sin(t * 4), 0.2]),
    0.3,
  ),
  pose: { yaw: -16 },
  view: { zoom: 1.05 },
});
