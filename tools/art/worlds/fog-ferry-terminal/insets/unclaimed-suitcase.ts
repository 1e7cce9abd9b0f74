import { lamp, mirrored, neon, place, plain, type Vec } from "../../../recipe";
import { BEAM, LAMP } from "../palette";
import { fogBanks, indoors } from "../props/stage";
import { brass, rusted } from "../props/surfaces";
import { bench } from "../props/terminal";

const isLabel = ([x, y]: Vec): boolean =>
  Math.abs(x - 0.07 + (y - 0.13) * 0.3) < 0.065 && Math.abs(y - 0.11 - x * 0.3) < 0.04;
const hide = rusted(0x9a4e22, 14)
  .where(isLabel, rusted(0x2a8a96, 14))
  .where(([x, y]) => Math.hypot(x + 0.06, y - 0.25) < 0.06, rusted(0xe8dcb0, 14))
  .where(([x]) => Math.abs(Math.abs(x) - 0.19) < 0.02, plain(0x2a1a10, 0.3));

/** A labelled case stands alone, with light at its seam. */
export default indoors({
  props: [
    hide.box("0 0.2 -0.048, 0 0.2 0.048", "0.6 0.39 0.084", 0.025),
    neon(LAMP, 9).box("0 0.2", "0.594 0.384 0.014", 0.006),
    mirrored(brass.ball("0.275 0.03 -0.066, 0.275 0.37 -0.066", 0.032)),
    mirrored(brass.box("0.19 0.33 -0.092", "0.05 0.04 0.012", 0)),
    mirrored(plain(0x3a2414, 0.3).rod("0.085 0.39, 0.07 0.45, 0 0.46", 0.014)),
  ],
  pose: { yaw: -30 },
  extras: place({ at: [-1.5, 0, 2.6], yaw: -20 }, bench()),
  lamps: [
    lamp("0.5 1.1 -0.7", BEAM, 1.9, { aim: "0 0.1", cone: 34, haze: 0.01 }),
    lamp("0.3 0.25 0.2", LAMP, 0.05, { size: 0.04, haze: 0.15 }),
  ],
  fog: { depth: 7, color: fogBanks(0.7) },
  view: { at: "0.15 0.42 -1.5", aim: "0 0.24", fov: 26, blur: 0.008 },
});
