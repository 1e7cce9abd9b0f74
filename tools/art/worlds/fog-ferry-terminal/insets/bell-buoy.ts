import { lamp, place } from "../../../recipe";
import { BEAM, PORT } from "../palette";
import { buoy } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { sea } from "../props/surfaces";

/** A red buoy leans on the swell. */
export default outdoors({
  props: buoy(),
  pose: { at: [0.1, 0, 0], roll: -14, yaw: 12 },
  extras: [sea(0), place({ at: [-5.5, 0, 17], roll: 8 }, buoy())],
  lamps: [lamp("0.72 2.5", PORT, 1.6, { size: 0.12, haze: 0.022 }), lamp("-3 3 -2.5", BEAM, 24, { size: 0.3 })],
  fog: { depth: 20, color: fogBanks(1.1) },
  view: { at: "0 1 -7.6", aim: "0 1.3", fov: 26 },
});
