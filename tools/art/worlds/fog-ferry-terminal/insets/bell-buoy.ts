import { place, rgb, type Scene } from "../../../engine";
import { BEAM, PORT } from "../palette";
import { buoy } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { sea } from "../props/surfaces";

/** A red buoy leans on the swell. */
export const bellBuoy = (): Scene =>
  outdoors({
    camera: { at: [0, 1, -7.6], aim: [0, 1.3, 0], fov: 26 },
    fog: { depth: 20, color: fogBanks(1.1) },
    lights: [
      { at: [0.72, 2.5, 0], color: rgb(PORT, 1.6), size: 0.12, haze: 0.022 },
      { at: [-3, 3, -2.5], color: rgb(BEAM, 24), size: 0.3 },
    ],
    parts: [
      sea(0),
      place({ at: [0.1, 0, 0], roll: -14, yaw: 12 }, buoy()),
      place({ at: [-5.5, 0, 17], roll: 8 }, buoy()),
    ],
  });
