import { place, random, route, type Scene, times } from "../../../engine";
import { doorKey, glint } from "../props/loot";
import { flying } from "../props/magpie";
import { forecourt, sunset } from "../props/stage";

export function aMischiefOfMagpies(): Scene {
  const next = random(11);
  return {
    ...forecourt(
      [
        place(
          { at: [0.04, 0.9, 0], roll: 18, pitch: 12, size: 0.56 },
          flying(),
          place({ at: [0.39, 0, 0], size: 0.26, roll: -30 }, doorKey()),
        ),
        route("-0.55 1.12 0.5, -0.62 0.8 0.7, 0.72 1.16 0.8").map((at) =>
          place({ at, roll: next(0, 45), pitch: next(-30, 30), size: 0.4 }, flying(next(10, 40))),
        ),
        times(20, () =>
          place(
            {
              at: [next(-2.6, 2.6), next(1.5, 2.9), next(3, 5)],
              roll: next(-10, 60),
              pitch: next(-50, 50),
              size: 0.34,
            },
            flying(next(0, 50)),
          ),
        ),
        glint([0.29, 0.9, -0.08], 0.04),
      ],
      { at: [0, 0.6, -1.5], aim: [0, 0.9, 0], blur: 0.002 },
    ),
    sky: sunset(0.62),
  };
}
