import {
  box,
  clouds,
  disc,
  limb,
  type Material,
  matte,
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
import { doorFrame, piercedWall } from "../../../props/doorway";
import { iron } from "../../../props/materials";
import { ICE, SNOW, SODIUM } from "../palette";
import { column, garageHall } from "../props/garage";
import { icicles, shard } from "../props/winter";

/** A red fire door, chained shut and grown over with ice. */
export function iceLockedDoor(): Scene {
  const next = random(7);
  const steel: Material = ([x, y]) => {
    const frost = smooth(0.5, 0.7, Math.abs(x) + (clouds(x * 7, y * 7, 0, 5) - 0.5) * 0.7);
    if (Math.abs(x) < 0.17 && Math.abs(y - 1.6) < 0.16)
      return {
        color: rgb(0x111111),
        glow: rgb(SODIUM, Math.min(stripe(x + y, 0.09), stripe(x - y, 0.09)) < 0.005 ? 0.3 : 1.5),
      };
    return { color: mix(rgb(0xb02c1c, 0.3 + clouds(x * 9, y * 2)), SNOW, frost * 0.8), gloss: 0.3 };
  };
  const links = times(17, (i) =>
    place(
      { at: [(i - 8) * 0.085, 1.16 + (i - 8) ** 2 * 0.003, -0.09], roll: (i - 8) * 4 },
      place({ pitch: i % 2 ? 65 : 0 }, paint(matte(rgb(0xaab8c4), 0.5), disc([0, 0, 0], 0.056, 0.022, 0.032))),
    ),
  );
  const crystals = times(46, (i) => {
    const side = i % 2 ? 1 : -1;
    return place(
      {
        at: [side * next(0.5, 1.2), next(-0.1, 0.6), next(-0.3, -0.05)],
        roll: side * next(-25, 28),
        size: next(0.4, 0.95),
      },
      shard(),
    );
  });
  return garageHall(0.5, {
    camera: { at: [-1.1, 1.1, -4], aim: [0, 1.2, 0], fov: 30 },
    lights: [
      { at: [0.1, 2.35, -1], aim: [0, 1.2, 0], cone: 42, color: rgb(0xffc890, 2.6), size: 0.06, haze: 0.01 },
      { at: [-2, 2, -0.9], color: rgb(ICE, 3.5), size: 0.2 },
    ],
    parts: [
      piercedWall(column, 1.2, 2.05),
      doorFrame(iron, 1.2, 2.05, 0.07),
      paint(steel, box([0, 1.03, 0.03], [1.2, 2.06, 0.06])),
      links,
      paint(
        matte(rgb(0xe0b050), 0.4),
        box([0, 0.97, -0.14], [0.22, 0.18, 0.06], 0.02),
        disc([0, 1.07, -0.14], 0.08, 0.03, 0.052),
      ),
      paint(iron, limb([0, 0.99, -0.17], [0, 0.93, -0.17], 0.02, 0.01)),
      crystals,
      icicles([-1.3, 2.12, -0.12], [1.3, 2.12, -0.12], 80, 0.55),
    ],
  });
}
