import {
  box,
  clouds,
  cutout,
  type Light,
  type Motes,
  matte,
  type Parts,
  paint,
  place,
  profile,
  ramp,
  rgb,
  type Scene,
  scale,
  smooth,
  type Vec,
} from "../../../engine";
import { GOLD, LAMP, MOTEL, NEON, TWILIGHT } from "../palette";
import { asphalt, wallpaper, wood } from "./materials";
import { motelRow, motelSign, ROOM_WIDTH } from "./motel";

/** Ember at the horizon and teal overhead, with bars of cloud. `reach` is how high the glow climbs, as a sine. */
export const sunset =
  (reach: number, gain = 1) =>
  ([x, y, z]: Vec): Vec => {
    const stops = [rgb(0xffc060, 1.1), rgb(0xff7a48, 0.8), rgb(0xc0584e, 0.6), rgb(0x3c6a6c, 0.7), rgb(0x123840)];
    const bars = smooth(0.5, 0.66, clouds((x * 1.6) / reach + z, (y * 11) / reach, 3, 5));
    return scale(ramp(stops, y / reach + Math.abs(x - 0.2) * 0.25 + bars * 0.16), gain * (1 - bars * 0.3));
  };

export const goldDust = (near: number, far: number, count = 70): Motes => ({
  count,
  near,
  far,
  size: near * 0.003,
  streak: [near * 0.002, near * -0.004, 0],
  glow: rgb(GOLD, 0.7),
});

export const mesas = (): Parts =>
  place(
    { at: [0, 0, 160] },
    paint(
      matte(rgb(0x241c22)),
      cutout(
        profile(
          "-200 0, -200 3, -90 2, -82 8, -55 8.5, -48 3, -10 1.5, 22 2, 27 6.5, 40 7, 44 3, 66 2, 72 10, 104 10, 112 3, 200 2, 200 0",
        ),
        4,
      ),
    ),
  );

type Framing = Partial<Scene["camera"]>;

/** The car park at sundown, for a subject about 0.8 m wide at the origin. The motel is a blur behind it. */
export function forecourt(subject: Parts, camera: Framing = {}, lights: Light[] = []): Scene {
  return {
    palette: MOTEL,
    camera: { at: [0, 0.26, -1.5], aim: [0, 0.28, 0], fov: 28, blur: 0.007, ...camera },
    ambient: { color: rgb(TWILIGHT, 0.6), reach: 0.3 },
    fog: { depth: 260, color: () => rgb(0xb8584a, 0.5) },
    sky: sunset(0.3),
    lights: [
      { at: [1.3, 0.9, 0.9], color: rgb(0xff8a50, 4), size: 0.1 },
      { at: [-1.1, 1.3, -1.1], color: rgb(0xffe6c8, 2.6), size: 0.2 },
      ...lights,
    ],
    motes: [goldDust(0.8, 3)],
    parts: [
      paint(asphalt, box([0, -0.5, 80], [400, 1, 170])),
      mesas(),
      place({ at: [-22, 0, 38], yaw: -35 }, motelRow(5)),
      place({ at: [15.5, 0, 44] }, motelSign()),
      subject,
    ],
  };
}

/** A counter under a lamp, for a subject about 0.8 m wide at the origin. Red neon comes in from the right. */
export function lobby(subject: Parts, camera: Framing = {}, lights: Light[] = []): Scene {
  return {
    palette: MOTEL,
    camera: { at: [0, 0.36, -1.5], aim: [0, 0.26, 0], fov: 28, blur: 0.006, ...camera },
    ambient: { color: rgb(TWILIGHT, 0.4), reach: 0.3 },
    fog: { depth: 30, color: () => rgb(0x0d2428) },
    lights: [
      { at: [-0.8, 1.3, -0.9], aim: [0, 0.2, 0], cone: 34, color: rgb(LAMP, 3), size: 0.1, haze: 0.004 },
      { at: [1.1, 0.6, 0.3], color: rgb(NEON, 1.5), size: 0.1, haze: 0.004 },
      { at: [-0.1, 0.4, 0.7], color: rgb(0xfff0c0, 0.7), size: 0.1 },
      ...lights,
    ],
    motes: [goldDust(0.8, 2.4)],
    parts: [paint(wood, box([0, -0.1, -0.2], [5, 0.2, 1.3])), paint(wallpaper, box([0, 0, 1.4], [8, 6, 0.2])), subject],
  };
}

/** A stretch of the walk outside the rooms, whose wall is at z = 0. The posts stand 1.6 m to either side. */
export function walkway(subject: Parts, camera: Scene["camera"], lights: Light[] = []): Scene {
  return {
    palette: MOTEL,
    camera,
    ambient: { color: rgb(TWILIGHT, 0.2), reach: 0.6 },
    fog: { depth: 60, color: () => rgb(0x1a4448) },
    sky: sunset(0.3),
    lights: [
      { at: [0.5, 2.5, -1.1], aim: [-0.2, 0.8, -0.9], cone: 42, color: rgb(LAMP, 3.4), size: 0.08, haze: 0.012 },
      { at: [-2.2, 1.8, -2.6], color: rgb(0x5fd8cc, 1.6), size: 0.2 },
      ...lights,
    ],
    motes: [goldDust(2, 5)],
    parts: [
      paint(asphalt, box([0, -0.62, 0], [90, 1, 90])),
      place({ at: [0.1 - 4 * ROOM_WIDTH, -0.12, 0] }, motelRow(8)),
      subject,
    ],
  };
}
