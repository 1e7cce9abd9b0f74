import { debris } from "../../../props/debris";
import { lamp, matte, place, plain, rgb, scatter, times, type Vec } from "../../../recipe";
import { BONE, ROSE, VIOLET } from "../palette";
import { tower } from "../props/buildings";
import { dusk, moonlight } from "../props/dusk";
import { land, settle, towers } from "../props/settle";
import { sleeper } from "../props/sleeper";
import { plaza } from "../props/stage";
import { sweep } from "../props/strokes";

const fields = land(plain(0x1c2440));
const giant = place({ at: [-4, 40, 150], size: 34, roll: 48 }, place({ yaw: 10, pitch: 4 }, sleeper(0.35)));
const falling = scatter(7, 5, (next, i) => {
  const at: Vec = [-33 - i * 1.5 - next(0, 12), 60 - i * 6, 122];
  return place({ at, roll: 40 + i * 16, size: 1.15 }, tower(3, next(6, 11), i));
});
const turn = times(3, (i) => sweep(rgb(0xe2d0ff, 2.2 - i * 0.5), 42 + i * 5, 22, 58 - i * 6, 0.7));

/** A giant rolls onto its cheek, and the towers on its brow and shoulder slide off. */
export default plaza({
  accent: 0xe860b8,
  isBare: true,
  key: 0,
  props: [giant, settle(giant, 170, [-30, 138, 90, 175], towers(0.6, 14, 1, 60)), place({ at: [-1, 22, 130] }, turn)],
  extras: [
    fields,
    settle(fields, 220, [-60, 70, 60, 100], towers(0.85, 11, 0.05, 14)),
    falling,
    debris(matte(BONE), 90, "-48 38 128", "16 30 6", 2.4),
  ],
  lamps: [moonlight([-0.1, 1, -0.62], 1.35), lamp("6 6 108", ROSE, 250, { size: 3, haze: 0.003 })],
  ...dusk({ horizon: 0xe860b8, depth: 330, mist: 34 }),
  ambient: { color: rgb(0x6f66c8, 0.35), reach: 9 },
  motes: [{ count: 160, near: 70, far: 130, size: 0.14, streak: [-0.8, -1.6, 0], glow: rgb(VIOLET, 0.8) }],
  view: { at: "0 14", aim: "0 35 130", fov: 33, roll: 5, blur: 0 },
});
