import { curve } from "../../../props/forms";
import { place } from "../../../recipe";
import { chrome, red, reel, strip, white } from "../props/film";
import { still } from "../props/still";

/** A can lies open in the lot, with its film trailing out. */
export default still({
  stage: "plain",
  props: [
    place({ at: [-0.25, 0.08, 0], pitch: 90 }, chrome.disc("0 0", 0.95, 0.2, 0.88)),
    place({ at: [-0.25, 0.22, 0], pitch: 72, size: 0.84 }, reel()),
    place(
      { at: [0.6, 0.78, 0.8], pitch: -20, yaw: -20 },
      red.disc("0 0", 0.8, 0.06),
      white.box("0 0 -0.04", "0.8 0.3 0.02"),
    ),
  ],
  extras: strip(
    curve(24, (t) => [0.1 - t * 2.4, 0.2 + 0.1 * Math.sin(t * 9), -1]),
    0.24,
  ),
  view: { tilt: 22, zoom: 1.15 },
});
