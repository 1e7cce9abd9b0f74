import { ball, box, carve, paint, place, rgb, route, type Scene, times } from "../../engine";
import { lathe } from "../../props/forms";
import { BEAM, FOG, MURK } from "./palette";
import { buoy, lampPost, lifebelt, lighthouse, pendantLamp, railing } from "./props/harbour";
import { drizzle, fogBanks, outdoors } from "./props/stage";
import { planks, sea, tiles, wetIron } from "./props/surfaces";
import { bench, clock, departureBoard, passenger, turnstile } from "./props/terminal";

/** The same set serves the backdrop and, with `fogbound`, its intrusion overlay. */
export function ferryBackdrop(fogbound = false): Scene {
  const pendants = [pendantLamp([3.3, 2.75, 6], 14, 0.012), pendantLamp([-4.6, 3.1, 6.4], 4)];
  const posts = [lampPost([2.3, 0, 15], 1), lampPost([2.3, 0, 23], 1.2), lampPost([-1.3, 0, 29], 1.2)];
  const arch = paint(wetIron, carve(box([0, 4.6, 0], [5.2, 3.4, 0.2]), ball([0, 2.9, 0], [2.5, 2.2, 9])));
  const column = paint(wetIron, lathe("0 6, 0 0, 0.2 0, 0.2 0.9, 0.11 1.1, 0.1 2.7, 0.22 2.9, 0.1 3, 0.1 6"));
  const arches = times(5, (bay) => place({ at: [bay * 5.2 - 9.9, 0, 10] }, arch, place({ at: [2.6, 0, 0] }, column)));
  const waiting = route("-3.3 0 4.4, -4.3 0 6.6, -2.9 0 7.6, -5.6 0 8, 3.1 0 3.9, 4.5 0 5.2, 5.4 0 7.6");
  return outdoors({
    view: { at: [0, 1.45, -1.2], aim: [0.2, 1.75, 10], fov: 50 },
    ambient: { color: rgb(MURK, fogbound ? 0.7 : 0.3), reach: 1.4 },
    fog: fogbound ? { depth: 6, height: 1.5, color: fogBanks(1.7) } : { depth: 52, color: fogBanks(0.6) },
    lamps: [
      ...[...pendants, ...posts].map(({ light }) => light),
      { at: [-15.7, 8.2, 34.5], aim: [10, 9.6, 30], cone: 9, color: rgb(BEAM, 2800), size: 1.6, haze: 0.012 },
      { at: [-15, 8.2, 33], color: rgb(BEAM, 8), size: 0.4, haze: 0.025 },
      { at: [0, 3.4, 6.5], aim: [0, 6, 9], cone: 85, color: rgb(FOG, 9), size: 0.5 },
      { at: [-40, 22, 70], color: rgb(0xcfe8cc, 0.9), size: 6, sun: true },
    ],
    motes: [drizzle(fogbound ? 3000 : 900, 12)],
    props: [
      sea(-1.2),
      paint(tiles, box([0, -0.5, 3], [30, 1, 14.6])),
      paint(planks, box([0.5, -0.2, 35], [4, 0.4, 49.4])),
      paint(wetIron, box([0, 5.9, 3], [30, 0.3, 14]), ...times(4, (i) => box([0, 5.5, 2.5 + i * 2], [30, 0.4, 0.12]))),
      arches,
      railing([-12, 0, 10], [-1.4, 0, 10], 10),
      railing([2.4, 0, 10], [12, 0, 10], 9),
      [-1.4, 2.4].map((x) => railing([x, 0, 10], [x, 0, 46], 19)),
      [...pendants, ...posts].map(({ parts }) => parts),
      times(4, (i) => place({ at: [2.5 + i * 1.1, 0, 6.4] }, turnstile())),
      place({ at: [4.5, 4.25, 7.6], yaw: 20, size: 0.85 }, departureBoard()),
      place({ at: [-2.1, 3.9, 9.6], size: 0.8 }, clock()),
      place({ at: [-3.7, 0, 5.2], yaw: -32 }, bench()),
      place({ at: [-5.2, 0.62, 9.85] }, lifebelt()),
      place({ at: [-15, -1.2, 34.4], size: 0.89 }, lighthouse()),
      place({ at: [-7, -1.2, 22], roll: 7, size: 0.8 }, buoy()),
      fogbound ? waiting.map((at, i) => place({ at, yaw: at[0] * 7 }, passenger(i + 1))) : [],
    ],
  })();
}
