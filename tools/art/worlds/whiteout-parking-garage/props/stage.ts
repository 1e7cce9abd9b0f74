import { box, lamp, lifeSize, mix, type Parts, place, rgb, row, smooth } from "../../../recipe";
import { DUSK, ICE, WHITEOUT } from "../palette";
import { car } from "./car";
import { column, concrete, deck } from "./garage";

/** An out-of-focus garage to stand behind a subject. */
const garageBeyond = (cover: number): Parts => [
  deck(cover).box("0 -0.5", "80 1 80", 0),
  concrete.shape(box("0 3.2 2", "60 0.6 26"), box("0 0.5 15", "60 1 0.3")),
  [6.5, 13].map((z) => column.box(row([-6, 1.5, z], "3.6 0", 5), "0.6 3 0.6", 0)),
  place({ at: [-3.6, 0, 9], yaw: 20 }, car(0x39495a, { snowy: 1 })),
];

/** Open deck, low ceiling and rows of columns, at the scale of a car. The snow's `cover` runs from 0 to 1. */
export const garageHall = lifeSize(({ cover = 0 }: { cover?: number }) => ({
  palette: WHITEOUT,
  view: { at: "0 1.1 -4.3", aim: "0 1.2", fov: 30 },
  ambient: { color: rgb(DUSK, 0.5), reach: 0.8 },
  fog: { depth: 17, color: ([x]) => mix(rgb(0x12233a), rgb(0x5f8db4), smooth(0.3, -0.45, x)) },
  sky: () => rgb(0x8fbbdc, 0.7),
  motes: [
    { count: 200 + 1400 * cover, near: 1.5, far: 9, size: 0.005, streak: [0.06, -0.02, 0], glow: rgb(ICE, 0.25) },
  ],
  parts: garageBeyond(cover),
}));

/** A still life: a subject about 0.6 m wide at the origin, rim-lit from behind. */
export const closeUp = lifeSize(() => ({
  palette: WHITEOUT,
  view: { at: "0.1 0.3 -1.45", aim: "0 0.26", fov: 28, blur: 0.008 },
  ambient: { color: rgb(DUSK, 0.36), reach: 0.35 },
  fog: { depth: 9, color: ([x]) => mix(rgb(0x0d1a2b), rgb(0x3f6a90), smooth(0.15, -0.45, x)) },
  sky: () => rgb(0x6d9cc2, 0.3),
  lights: [lamp("-1.3 1.6 0.9", 0xa5d2ff, 8, { aim: "0 0.2", cone: 27, haze: 0.012 })],
  motes: [{ count: 170, near: 0.7, far: 3, size: 0.002, streak: [0.016, -0.008, 0], glow: rgb(ICE, 0.1) }],
  parts: garageBeyond(0.55),
}));
