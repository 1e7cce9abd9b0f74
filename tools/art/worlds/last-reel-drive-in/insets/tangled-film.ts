import { curve } from "../../../props/forms";
import { lamp } from "../../../recipe";
import { TAIL_LIGHT } from "../palette";
import { strip } from "../props/film";
import { still } from "../props/still";

/** Film has spilled from its reel, and knotted. */
export default still({
  stage: "plain",
  props: [
    strip(
      curve(90, (t) => {
        const a = t * 2 * Math.PI;
        return [
          0.42 * (Math.sin(a) + 2 * Math.sin(2 * a)),
          1.15 + 0.3 * (Math.cos(a) - 2 * Math.cos(2 * a)),
          0.2 * Math.sin(3 * a),
        ];
      }),
      0.3,
    ),
  ],
  extras: strip(
    curve(30, (t) => [t * 6 - 3, 0.22 + 0.12 * Math.sin(t * 15), 0.5]),
    0.26,
    0.3,
  ),
  lamps: [lamp("0 0.9 0.8", TAIL_LIGHT, 1, { haze: 0.02 })],
  view: { zoom: 1.05 },
});
