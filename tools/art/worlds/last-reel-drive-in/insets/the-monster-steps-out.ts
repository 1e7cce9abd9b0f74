import { place } from "../../../recipe";
import { blank, screen } from "../props/film";
import { cruiser, monster } from "../props/lot";
import { still } from "../props/still";

/** The monster has one foot out of the screen. */
export default still({
  stage: "road",
  key: 0.25,
  props: [
    place({ at: [0, 0, 0.5], size: 1.8 }, screen(blank(1.2))),
    place({ at: [0, 0, -0.1], size: 1.05 }, monster()),
  ],
  extras: [-1.2, 1.1].map((x) => place({ at: [x, 0, -0.7], yaw: -80, size: 0.2 }, cruiser(0x505050))),
  view: { tilt: 0, roll: 4, zoom: 1.08 },
});
