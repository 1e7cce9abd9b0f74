import { PLANTING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { lamp, neon, painted, place, plain, rgb, smooth, spots, stripe, type Vec } from "../../../recipe";
import { BONE, EMERALD, LAMPLIGHT } from "../palette";
import { paving } from "../props/materials";
import { plaza } from "../props/stage";
import { rings } from "../props/strokes";

const PULSE =
  "-1.05 0.6, -0.55 0.6, -0.44 0.75, -0.33 0.6, -0.2 0.45, -0.04 1.28, 0.14 0.15, 0.28 0.6, 0.42 0.6, 0.54 0.8, 0.66 0.6, 1.05 0.6";
const white = painted(() => BONE);
const pole = white.where(([, y]) => stripe(y, 0.3) < 0.075, plain(0xe02868));
const flag = [pole.rod("0 0, 0 1.05", 0.025), neon(0xff7a3c, 0.9).slab("0 1.05, 0.32 0.93, 0 0.82", 0.01, 0)];
const helmet = [white.ball("0.16 1.69", "0.12 0.09 0.12"), white.ball("0.16 1.66", "0.2 0.02 0.2")];
const surveyor = [survivor(PLANTING, LAMPLIGHT), helmet, place({ at: [0.6, 0, 0], size: 1.8 }, flag)];
const beat = (r: number): Vec => rgb(EMERALD, (0.08 + 2 * rings(r, 0.4, 0.05)) * smooth(1.9, 0, r));

/** Two surveyors plant flags around a heartbeat in the pavement. */
export default plaza({
  accent: 0x5fb8d8,
  floor: paving(0.5, (x, z) => beat(Math.hypot(x, z))),
  props: [
    neon(EMERALD, 2.2).rod(PULSE, 0.026),
    place({ at: [-1.55, 0, 0], size: 0.72 }, surveyor),
    place({ at: [1.55, 0, 0.1], size: 0.72, yaw: 180 }, surveyor),
    spots("-0.8 0 -0.9, 0.75 0 -0.95").map((at) => place({ at, size: 0.36 }, flag)),
  ],
  lamps: [lamp("0 0.4", EMERALD, 0.9, { size: 0.2, haze: 0.012 })],
  view: { at: "0 0.95 -5", aim: "0 0.72" },
});
