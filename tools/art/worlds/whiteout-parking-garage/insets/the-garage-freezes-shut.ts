import {
  box,
  clouds,
  type Material,
  mix,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  stripe,
  times,
} from "../../../engine";
import { piercedWall } from "../../../props/doorway";
import { DUSK, ICE, SODIUM } from "../palette";
import { car } from "../props/car";
import { column, garageHall } from "../props/garage";
import { drift, shard } from "../props/winter";

/** Jaws of ice close over the exit, in front of the last car. */
export function theGarageFreezesShut(): Scene {
  const next = random(14);
  const lintel: Material = ([x, y]) => ({
    color: rgb(stripe(x + y, 0.7) < 0.18 ? 0xe0aa30 : 0x15171b, 0.4 + clouds(x * 4, y * 4)),
  });
  const teeth = times(30, (i) => {
    const x = (i - 14.5) * 0.2;
    const size = next(0.85, 1.3) + Math.abs(x) * 0.33;
    return place(
      { at: [x, i % 2 ? 2.5 : -0.05, next(-0.3, 0.3)], roll: (i % 2 ? 180 - x * 3 : x * 3) + next(-6, 6), size },
      shard(),
    );
  });
  return garageHall(0.7, {
    camera: { at: [0.3, 1.1, -7.2], aim: [0, 1.3, 0], fov: 27, roll: 4 },
    ambient: { color: rgb(DUSK, 0.35), reach: 0.8 },
    lights: [
      { at: [0, 1.4, 1.6], color: rgb(ICE, 16), size: 0.1, haze: 0.004 },
      { at: [1.8, 2.7, -1.6], color: rgb(SODIUM, 3), size: 0.1 },
      { at: [-1.1, 0.6, -2.7], color: rgb(0xff3b1c, 0.25), size: 0.1, haze: 0.03 },
    ],
    parts: [
      piercedWall(column, 5.8, 2.45),
      paint(lintel, box([0, 2.6, -0.3], [6.4, 0.34, 0.2])),
      paint(
        ([x, y]) => ({
          color: [0, 0, 0],
          glow: mix(rgb(0x14304c), rgb(0xe8f8ff, 3), smooth(4, 0, Math.hypot(x, (y - 1.2) * 2.6)) ** 2),
        }),
        box([0, 1.5, 2], [10, 3, 0.1]),
      ),
      teeth,
      place({ at: [-1.1, 0, -1.3], yaw: -68, size: 0.5 }, car(0x2a3642, { lit: true, snowy: 0.8 })),
      drift([2.9, 0, -0.9], [1.4, 0.4, 0.8]),
    ],
  });
}
