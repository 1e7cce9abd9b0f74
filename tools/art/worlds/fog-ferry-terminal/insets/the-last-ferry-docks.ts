import { ball, box, glowing, paint, place, rgb, type Scene } from "../../../engine";
import { BEAM, FOG, MURK } from "../palette";
import { ferry } from "../props/ferry";
import { railing } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { planks, sea } from "../props/surfaces";
import { passenger } from "../props/terminal";

/** A bow comes out of the fog, far too close to the pier. */
export const theLastFerryDocks = (): Scene =>
  outdoors({
    camera: { at: [-5, 1.6, -21], aim: [0.5, 6.6, 2], fov: 35, roll: 3 },
    ambient: { color: rgb(MURK, 0.5), reach: 2 },
    fog: { depth: 52, color: fogBanks(1.3) },
    lights: [
      { at: [0.6, 8.7, -2.3], aim: [-9, 0, -9], cone: 17, color: rgb(BEAM, 420), size: 0.2, haze: 0.012 },
      { at: [3, 13, 12], color: rgb(BEAM, 90), size: 0.6, haze: 0.012 },
      { at: [-12, 9, -6], color: rgb(FOG, 260), size: 1 },
    ],
    parts: [
      sea(0),
      place({ at: [1.5, 0, 0], yaw: 22, size: 1.12 }, ferry()),
      paint(glowing(rgb(BEAM, 40)), ball([0.9, 8.9, -1.8], 0.28)),
      paint(planks, box([-11, 0.6, -9], [12, 0.3, 2])),
      railing([-17, 0.7, -10], [-5.2, 0.7, -10], 10),
      place({ at: [-6.2, 0.75, -9], yaw: 190 }, passenger(1)),
    ],
  });
