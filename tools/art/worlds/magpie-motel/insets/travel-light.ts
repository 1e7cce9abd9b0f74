import { ball, box, glowing, type Material, paint, place, rgb, type Scene, stripe } from "../../../engine";
import { GOLD } from "../palette";
import { suitcase } from "../props/loot";
import { asphalt, faded } from "../props/materials";
import { powerLine } from "../props/motel";
import { forecourt, mesas } from "../props/stage";

/** One small case on the centre line of an open road. */
export function travelLight(): Scene {
  const road: Material = (p, n) => {
    const x = Math.abs(p[0] - 0.38);
    if (x > 1.5) return faded(0x8a5a3c, 2)(p, n);
    return (x < 0.045 && stripe(p[2], 1.4) < 0.45) || Math.abs(x - 1.35) < 0.04
      ? { color: rgb(GOLD), glow: rgb(GOLD, 0.3) }
      : asphalt(p, n);
  };
  return {
    ...forecourt([], { at: [0.1, 0.42, -1.7], aim: [0.06, 0.28, 0], blur: 0.002 }),
    parts: [
      paint(road, box([0, -0.5, 80], [400, 1, 170])),
      mesas(),
      paint(glowing(rgb(0xffd080, 4)), ball([16, 6, 200], 11)),
      place({ at: [-0.16, 0, 0], yaw: -24 }, suitcase(0x2aa89c)),
      place({ at: [14, 0, 36], yaw: -90, size: 0.7 }, powerLine(7)),
    ],
  };
}
