import { clouds, lamp, lifeSize, type Motes, mix, place, rgb, scale, smooth, type Vec } from "../../../recipe";
import { FOG, MURK, SEA_FOG } from "../palette";
import { railing } from "./harbour";
import { planks, tiles } from "./surfaces";
import { windowWall } from "./terminal";

/** Fog in banks, brightest low down and to the left. */
export const fogBanks =
  (gain: number) =>
  ([x, y, z]: Vec): Vec => {
    const banks = clouds(x * 4 + 3, y * 17, z * 2),
      glow = smooth(0.5, -0.4, x) * smooth(0.5, 0, Math.abs(y));
    return scale(mix(rgb(0x1b2f27), rgb(0x86a58c), glow * (0.1 + banks * banks * 2.4)), gain);
  };

export const drizzle = (count: number, far: number): Motes => ({
  count,
  near: far / 5,
  far,
  size: far * 0.0005,
  streak: [far * 0.0012, -far * 0.0005, 0],
  glow: rgb(FOG, 0.08),
});

const OPEN_AIR = {
  palette: SEA_FOG,
  view: { at: "0 1.3 -3.5", aim: "0 1.25", fov: 27 },
  ambient: { color: rgb(MURK, 0.42), reach: 0.8 },
  fog: { depth: 17, color: fogBanks(1) },
  motes: [drizzle(260, 7)],
};

/** Open air, for scenes at the scale of a pier. */
export const outdoors = lifeSize(() => OPEN_AIR);

/** The waiting hall, with its windows 7 m behind the origin. */
export const indoors = lifeSize(() => ({
  ...OPEN_AIR,
  fog: { depth: 13, color: fogBanks(0.75) },
  sky: fogBanks(1.7),
  parts: [tiles.box("0 -0.5 -3", "40 1 20", 0), place({ at: [0, 0, 7] }, windowWall())],
}));

/** A still life on the pier: a subject about 0.6 m wide at the origin, rim-lit from behind. */
export const onPier = lifeSize(() => ({
  palette: SEA_FOG,
  view: { at: "0.1 0.34 -1.45", aim: "0 0.25", fov: 28, blur: 0.008 },
  ambient: { color: rgb(MURK, 0.4), reach: 0.35 },
  fog: { depth: 7, color: fogBanks(0.6) },
  lights: [lamp("-1.3 1.6 0.9", 0xcfe8cc, 7, { aim: "0 0.2", cone: 30, haze: 0.01 })],
  motes: [drizzle(170, 3)],
  parts: place({ yaw: 24, size: 0.7 }, planks.box("0 -0.5", "40 1 13", 0), railing([-9, 0, 6], [9, 0, 6], 15)),
}));
