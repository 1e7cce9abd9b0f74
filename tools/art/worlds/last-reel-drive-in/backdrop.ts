import { curve } from "../../props/forms";
import {
  box,
  clouds,
  hash,
  type Material,
  mix,
  type Parts,
  paint,
  place,
  rgb,
  type Scene,
  smooth,
  times,
} from "../../recipe";
import { BEAM, SILVER_SCREEN, TAIL_LIGHT } from "./palette";
import { black, countdown, screen, strip } from "./props/film";
import { cruiser, speakerPost } from "./props/lot";
import { onFilm } from "./props/still";

const asphalt: Material = ([x, , z]) => ({
  color: rgb(0x505050, 0.3 + clouds(x * 3, z * 3)),
  gloss: 0.3 + 0.55 * smooth(0.56, 0.44, clouds(x * 0.35, z * 0.5)),
});

const PINE =
  "-0.3 0, -0.16 0.24, -0.24 0.22, -0.11 0.46, -0.17 0.44, -0.06 0.68, -0.11 0.66, 0 1, 0.1 0.68, 0.06 0.7, 0.17 0.46, 0.11 0.48, 0.24 0.2, 0.16 0.23, 0.3 0";

/** The film has left the projector, and loops round the lot. */
const looseFilm = (): Parts =>
  times(4, (i) => {
    const side = i % 2 ? 1 : -1;
    const point = (t: number): [number, number] =>
      i < 2
        ? [side * (2.35 + 0.3 * Math.sin(t * 11 + i)), 1 + t * 4 + 0.3 * Math.cos(t * 11 + i)]
        : [-3 + t * 6, 2.9 + side * 1.6 + 0.16 * Math.sin(t * 9 + i)];
    return strip(
      curve(48, (t) => [...point(t), 2.2 + i * 0.1 + t * 0.1]),
      0.3,
      0.4,
    );
  });

/** The same lot serves the backdrop and, with `isLooping`, its intrusion overlay. */
export function driveInBackdrop(isLooping = false): Scene {
  const bays = times(4, (row) => times(9, (i) => [(i - 4) * 3.7 + (row % 2) * 1.8, 7.5 + row * 7.5] as const)).flat();
  const parked = bays.filter(
    ([x, z], i) => Math.abs(x) < z * 0.8 + 2 && Math.abs(x) > 1 && (z < 9 || hash(i, 3) > 0.2),
  );
  return onFilm({
    palette: SILVER_SCREEN,
    camera: { at: [0, 3, -2], aim: [0, 2.7, 10], fov: 48 },
    ambient: { color: rgb(BEAM, 0.12), reach: 1.2 },
    fog: {
      depth: 95,
      color: ([x, y]) => mix(rgb(0x0c0c0c), rgb(0x505050), smooth(0.45, -0.05, y) * (0.3 + clouds(x * 4, y * 12))),
    },
    lights: [
      { at: [-17, 11, 39], color: rgb(BEAM, 520), size: 3 },
      { at: [10.6, 4.6, 17.6], aim: [-18, 11.5, 44], cone: 10, color: rgb(BEAM, 160), size: 0.1, haze: 0.05 },
      ...[-3.7, 3.7].map((x) => ({
        at: [x, 0.7, 4.6] as const,
        color: rgb(TAIL_LIGHT, isLooping ? 4 : 1.3),
        size: 0.3,
        haze: 0.006,
      })),
    ],
    motes: [
      { count: isLooping ? 500 : 160, near: 3, far: 22, size: 0.008, streak: [0.01, 0.03, 0], glow: rgb(BEAM, 0.3) },
    ],
    parts: [
      paint(asphalt, box([0, -0.5, 60], [300, 1, 200])),
      place({ at: [-18, 0, 44], yaw: -18, size: 13.5 }, screen(countdown(1.1))),
      black.box("12.1 2.6 17.4", "2.4 5.2 2.4"),
      black.box("12.1 5.3 17.4", "3.2 0.2 3.2"),
      times(44, (i) =>
        place(
          { at: [i * 2.6 - 57 + hash(i, 1) * 2, 0, 70 + hash(i, 2) * 8], size: 6 + hash(i) * 7 },
          black.slab(PINE, 0.1, 0),
        ),
      ),
      parked.map(([x, z], i) => [
        place({ at: [x, 0, z], yaw: -98 - x * 0.5 }, cruiser([0xd0d0d0, 0x505050, 0x909090][i % 3])),
        place({ at: [x + 1.8, 0, z - 0.5] }, speakerPost()),
      ]),
      isLooping ? looseFilm() : [],
    ],
  });
}
