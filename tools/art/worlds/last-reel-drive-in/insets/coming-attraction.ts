import { place } from "../../../recipe";
import { countdown, screen } from "../props/film";
import { cruiser } from "../props/lot";
import { still } from "../props/still";

/** The screen counts down to a film that you have seen. */
export default still({
  stage: "road",
  props: screen(countdown(1.1)),
  extras: [-0.55, 0.1, 0.7].map((x) => place({ at: [x, 0, -0.7], yaw: -90, size: 0.17 }, cruiser(0x404040))),
  pose: { yaw: -12 },
  view: { zoom: 1.05 },
});
