import { hash, place, times } from "../../../recipe";
import { chrome, gunmetal, red, reel } from "../props/film";
import { still } from "../props/still";

/** A stack of film cans, and one reel out of its can. */
export default still({
  stage: "bench",
  props: [
    times(7, (i) =>
      place(
        { at: [-0.45 + hash(i, 2) * 0.25, 0.1 + i * 0.21, 0], pitch: 90 },
        (i === 4 ? red : chrome).disc("0 0", 0.7, 0.15),
        gunmetal.disc("0 0 -0.05", 0.73, 0.05),
      ),
    ),
    place({ at: [0.75, 0.62, -0.6], size: 0.62, yaw: 24 }, reel()),
  ],
  view: { tilt: 14, zoom: 1.12 },
});
