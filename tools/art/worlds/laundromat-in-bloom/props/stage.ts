import { box, lamp, lifeSize, mix, type Parts, paint, place, rgb, smooth, times } from "../../../recipe";
import { ACID, DAMP, LAUNDROMAT, MAGENTA, MINT } from "../palette";
import { spores } from "./fungus";
import { swirl, washer } from "./machines";
import { linoleum, moldy, tiles } from "./materials";

const floor = (): Parts => paint(linoleum, box([0, -0.5, 0], [60, 1, 60]));

const machines = (): Parts =>
  times(9, (i) =>
    place({ at: [i * 0.72 - 2.9, 0, 0] }, washer({ glass: swirl(i % 3 ? MINT : MAGENTA, i % 3 ? 0.12 : 0.4) })),
  );

/** A still life: a subject about 0.6 m wide at the origin, with a row of machines out of focus behind it. */
export const closeUp = lifeSize(() => ({
  palette: LAUNDROMAT,
  view: { at: "0.1 0.34 -1.45", aim: "0 0.24", fov: 28, blur: 0.008 },
  ambient: { color: rgb(DAMP, 0.3), reach: 0.35 },
  fog: { depth: 9.5, color: ([x]) => mix(rgb(0x081614), rgb(0x245246), smooth(0.2, -0.45, x)) },
  lights: [lamp("-1.2 1.6 0.7", MINT, 6, { aim: "0 0.2", cone: 27, haze: 0.006 })],
  motes: [spores(ACID, 70, 1.5), spores(MAGENTA, 31, 1.5)],
  parts: [floor(), place({ at: [0, 0, 3.2], yaw: 18 }, machines())],
}));

/** A tiled wall at Z = 0.7, for scenes at the scale of a machine. Its `mold` runs from 0 to 1. */
export const room = lifeSize(({ mold }: { mold: number }) => ({
  palette: LAUNDROMAT,
  view: { at: "0 0.95 -2.1", aim: "0 1", fov: 28 },
  ambient: { color: rgb(DAMP, 0.22), reach: 0.6 },
  fog: { depth: 13, color: () => rgb(0x16382f) },
  lights: [lamp("-1.3 2.5 -0.5", MINT, 4, { aim: "0 0.6", cone: 42, size: 0.2, haze: 0.008 })],
  motes: [spores(ACID, 90, 3), spores(MAGENTA, 61, 3)],
  parts: [floor(), moldy(tiles(), mold).box("0 2 0.9", "30 4 0.4", 0)],
}));
