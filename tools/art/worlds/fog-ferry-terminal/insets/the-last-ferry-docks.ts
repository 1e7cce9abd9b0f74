import { lamp, neon, place, rgb } from "../../../recipe";
import { BEAM, FOG, MURK } from "../palette";
import { ferry } from "../props/ferry";
import { railing } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { planks, sea } from "../props/surfaces";
import { passenger } from "../props/terminal";

const pier = [planks.box("-11 0.6 -9", "12 0.3 2", 0), railing([-17, 0.7, -10], [-5.2, 0.7, -10], 10)];

/** A bow comes out of the fog, far too close to the pier. */
export default outdoors({
  props: [place({ at: [1.5, 0, 0], yaw: 22, size: 1.12 }, ferry()), neon(BEAM, 40).ball("0.9 8.9 -1.8", 0.28)],
  extras: [sea(0), pier, place({ at: [-6.2, 0.75, -9], yaw: 190 }, passenger(1))],
  lamps: [
    lamp("0.6 8.7 -2.3", BEAM, 420, { aim: "-9 0 -9", cone: 17, size: 0.2, haze: 0.012 }),
    lamp("3 13 12", BEAM, 90, { size: 0.6, haze: 0.012 }),
    lamp("-12 9 -6", FOG, 260, { size: 1 }),
  ],
  ambient: { color: rgb(MURK, 0.5), reach: 2 },
  fog: { depth: 52, color: fogBanks(1.3) },
  view: { at: "-5 1.6 -21", aim: "0.5 6.6 2", fov: 35, roll: 3 },
});
