import { glint, lamp } from "../../../recipe";
import { BEAM } from "../palette";
import { whiteLight } from "../props/film";
import { cruiser } from "../props/lot";
import { still } from "../props/still";

/** A car turns its headlamps on the screen. */
export default still({
  stage: "road",
  props: [cruiser(0x606060, true), whiteLight.ball("2.24 0.7 -0.6, 2.24 0.7 0.6", 0.14)],
  pose: { yaw: 66 },
  extras: [glint("2.45 0.7 -0.6", 0.45), glint("2.45 0.7 0.6", 0.45)],
  lamps: [lamp("3 0.7", BEAM, 0.5, { haze: 0.003 })],
  view: { tilt: 5, roll: -5, zoom: 0.98 },
});
