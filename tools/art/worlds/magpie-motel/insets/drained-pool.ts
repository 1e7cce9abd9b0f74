import { box, carve, clouds, lamp, painted, place, rgb, stripe, stuff, times, wheel } from "../../../recipe";
import { NEON } from "../palette";
import { perched } from "../props/magpie";
import { asphalt, chrome, faded } from "../props/materials";
import { motelRow } from "../props/motel";
import { forecourt, goldDust } from "../props/stage";

const paving = painted(([x, , z]) =>
  rgb(0xb89880, stripe(x, 0.8) < 0.012 || stripe(z, 0.8) < 0.012 ? 0.1 : 0.3 + 0.3 * clouds(x * 2, z * 2)),
);
const tiles = stuff(([x, y, z], n) => {
  const isPuddle = y < -1.05 && Math.hypot(x - 0.5, (z - 0.7) * 1.8) + clouds(x * 2, z * 2) < 1.5;
  if (isPuddle) return { color: rgb(0x0c2420), gloss: 0.9 };
  const isGrout = [x, y, z].some((v, axis) => Math.abs(n[axis]) < 0.7 && stripe(v, 0.25) < 0.012);
  return { color: rgb(y > -0.25 ? 0x1f58a8 : 0x58d8cc, (isGrout ? 0.3 : 1) * (0.2 + clouds(x * 3, y * 0.6, z * 3))) };
}).where(([, y]) => y > -0.03, paving);
const rail = chrome.rod("0 -0.8 -0.1, 0 0.45 -0.1, 0 0.6 0.05, 0 0.6 0.3, 0 0.45 0.45, 0 0 0.45", 0.03);
const rungs = [-0.15, -0.41, -0.67].map((y) => chrome.rod(`-0.25 ${y} -0.1, 0.25 ${y} -0.1`, 0.025));
const HOOP = times(17, (i) => wheel(i * 0.3927, 0.3));

/** A magpie on the diving board, over a last puddle. */
export default forecourt({
  isBare: true,
  key: 0,
  props: [
    tiles.shape(carve(box("0 -1", "24 2 9"), box("0 0.4 -0.8", "4.8 3 5", 0.35))),
    [place({ at: [-1.1, 0, 1.7] }, rungs), [-1.35, -0.85].map((x) => place({ at: [x, 0, 1.7] }, rail))],
    faded(0xf4e8cc, 4).shape(box("2 0.32 0.9", "2.4 0.07 0.5", 0.03), box("2.9 0.15 0.9", "0.4 0.3 0.4", 0.03)),
    place({ at: [0.1, -0.74, 1.4], pitch: 24 }, painted(([x, y]) => rgb(x * y > 0 ? NEON : 0xf4e8cc)).rod(HOOP, 0.085)),
    place({ at: [1.1, 0.35, 0.9], yaw: 180, size: 0.9 }, perched()),
  ],
  extras: [place({ at: [-12, 0, 11], size: 0.8 }, motelRow(9)), asphalt.box("0 -0.5 10", "40 0.98 11", 0)],
  lamps: [lamp("-0.6 0.2 -0.4", 0xb0fff0, 3, { size: 0.2 }), lamp("3 2.2 3", 0xff7a48, 14, { size: 0.3 })],
  motes: [goldDust(2, 6)],
  view: { at: "-0.6 1.5 -4.6", aim: "0 -0.02 1.2", fov: 30, blur: 0 },
});
