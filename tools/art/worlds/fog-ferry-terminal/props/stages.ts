import {
  box,
  clouds,
  type Light,
  type Motes,
  mix,
  type Parts,
  paint,
  place,
  rgb,
  type Scene,
  scale,
  smooth,
  type Vec,
} from "../../../engine";
import { FOG, MURK, SEA_FOG } from "../palette";
import { railing } from "./harbour";
import { planks, tiles } from "./surfaces";
import { windowWall } from "./terminal";

type Shot = Pick<Scene, "camera" | "parts" | "lights"> & Partial<Scene>;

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

/** Open air, for scenes at the scale of a pier. */
export const outdoors = (shot: Shot): Scene => ({
  palette: SEA_FOG,
  ambient: { color: rgb(MURK, 0.42), reach: 0.8 },
  fog: { depth: 17, color: fogBanks(1) },
  motes: [drizzle(260, 7)],
  ...shot,
});

/** The waiting hall, with its windows 7 m behind the origin. */
export const indoors = ({ parts, ...shot }: Shot): Scene =>
  outdoors({
    fog: { depth: 13, color: fogBanks(0.75) },
    sky: fogBanks(1.7),
    ...shot,
    parts: [paint(tiles, box([0, -0.5, -3], [40, 1, 20])), place({ at: [0, 0, 7] }, windowWall()), parts],
  });

/** A still life on the pier: a subject about 0.6 m wide at the origin, rim-lit from behind. */
export const pierCloseUp = (subject: Parts, key: Light[], camera: Partial<Scene["camera"]> = {}): Scene =>
  outdoors({
    camera: { at: [0.1, 0.34, -1.45], aim: [0, 0.25, 0], fov: 28, blur: 0.008, ...camera },
    ambient: { color: rgb(MURK, 0.4), reach: 0.35 },
    fog: { depth: 7, color: fogBanks(0.6) },
    lights: [
      { at: [-1.3, 1.6, 0.9], aim: [0, 0.2, 0], cone: 30, color: rgb(0xcfe8cc, 7), size: 0.1, haze: 0.01 },
      ...key,
    ],
    motes: [drizzle(170, 3)],
    parts: [
      place({ yaw: 24, size: 0.7 }, paint(planks, box([0, -0.5, 0], [40, 1, 13])), railing([-9, 0, 6], [9, 0, 6], 15)),
      subject,
    ],
  });
