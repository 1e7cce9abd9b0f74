import {
  box,
  carve,
  chain,
  clouds,
  limb,
  type Material,
  paint,
  place,
  rgb,
  route,
  type Scene,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { NEON } from "../palette";
import { perched } from "../props/magpie";
import { asphalt, chrome, faded } from "../props/materials";
import { motelRow } from "../props/motel";
import { forecourt, goldDust } from "../props/stage";

export function drainedPool(): Scene {
  const tiles: Material = ([x, y, z], n) => {
    if (y > -0.03)
      return {
        color: rgb(0xb89880, stripe(x, 0.8) < 0.012 || stripe(z, 0.8) < 0.012 ? 0.1 : 0.3 + 0.3 * clouds(x * 2, z * 2)),
      };
    if (y < -1.05 && Math.hypot(x - 0.5, (z - 0.7) * 1.8) + clouds(x * 2, z * 2) < 1.5)
      return { color: rgb(0x0c2420), gloss: 0.9 };
    const grout = [x, y, z].some((v, axis) => Math.abs(n[axis]) < 0.7 && stripe(v, 0.25) < 0.012);
    return { color: rgb(y > -0.25 ? 0x1f58a8 : 0x58d8cc, (grout ? 0.3 : 1) * (0.2 + clouds(x * 3, y * 0.6, z * 3))) };
  };
  const rail = route("0 -0.8 -0.1, 0 0.45 -0.1, 0 0.6 0.05, 0 0.6 0.3, 0 0.45 0.45, 0 0 0.45");
  const hoop = times(17, (i): Vec => [Math.cos(i * 0.3927) * 0.3, Math.sin(i * 0.3927) * 0.3, 0]);
  return {
    ...forecourt([]),
    camera: { at: [-0.6, 1.5, -4.6], aim: [0, -0.02, 1.2], fov: 30 },
    lights: [
      { at: [-0.6, 0.2, -0.4], color: rgb(0xb0fff0, 3), size: 0.2 },
      { at: [3, 2.2, 3], color: rgb(0xff7a48, 14), size: 0.3 },
    ],
    motes: [goldDust(2, 6)],
    parts: [
      paint(tiles, carve(box([0, -1, 0], [24, 2, 9]), box([0, 0.4, -0.8], [4.8, 3, 5], 0.35))),
      place({ at: [-12, 0, 11], size: 0.8 }, motelRow(9)),
      paint(asphalt, box([0, -0.5, 10], [40, 0.98, 11])),
      place(
        { at: [-1.1, 0, 1.7] },
        [-0.25, 0.25].map((x) => place({ at: [x, 0, 0] }, paint(chrome, ...chain(rail, 0.03)))),
        paint(chrome, ...times(3, (i) => limb([-0.25, -0.15 - i * 0.26, -0.1], [0.25, -0.15 - i * 0.26, -0.1], 0.025))),
      ),
      paint(
        faded(0xf4e8cc, 4),
        box([2, 0.32, 0.9], [2.4, 0.07, 0.5], 0.03),
        box([2.9, 0.15, 0.9], [0.4, 0.3, 0.4], 0.03),
      ),
      place(
        { at: [0.1, -0.74, 1.4], pitch: 24 },
        paint(([x, y]) => ({ color: rgb(x * y > 0 ? NEON : 0xf4e8cc) }), ...chain(hoop, 0.085)),
      ),
      place({ at: [1.1, 0.35, 0.9], yaw: 180, size: 0.9 }, perched()),
    ],
  };
}
