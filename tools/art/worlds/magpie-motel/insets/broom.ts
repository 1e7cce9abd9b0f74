import { box, chain, limb, matte, paint, place, random, rgb, route, type Scene, times } from "../../../engine";
import { feather, flying } from "../props/magpie";
import { chrome, faded } from "../props/materials";
import { forecourt } from "../props/stage";

export function broom(): Scene {
  const next = random(5);
  const straws = times(90, (i) => {
    const [across, z] = [i / 44.5 - 1, next(-0.025, 0.025)];
    return paint(
      matte(rgb(0xe8b858, next(0.4, 1.1))),
      ...chain(
        [
          [across * 0.03, 0.03, z / 2],
          [across * 0.085, -0.08, z],
          [across * 0.15, next(-0.33, -0.29), z],
        ],
        0.006,
        0.004,
      ),
    );
  });
  return forecourt([
    place(
      { at: [0.06, 0.29, 0], roll: -56 },
      straws,
      paint(
        faded(0xd83420),
        limb([0, 0, 0], [0, 0.9, 0], 0.019),
        box([0, -0.085, 0], [0.19, 0.018, 0.07], 0.008),
        box([0, -0.125, 0], [0.21, 0.018, 0.07], 0.008),
      ),
      paint(chrome, limb([0, 0.02, 0], [0, 0.06, 0], 0.036, 0.026)),
    ),
    route("-0.28 0.26 110, -0.42 0.17 150, -0.16 0.4 40").map(([x, y, roll]) =>
      place({ at: [x, y, -0.05], roll, size: 0.17 }, feather()),
    ),
    place({ at: [-0.62, 0.52, 0.6], roll: 140, size: 0.4 }, flying()),
  ]);
}
