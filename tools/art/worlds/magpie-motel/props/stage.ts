import {
  clouds,
  cutout,
  type Motes,
  matte,
  type Parts,
  paint,
  place,
  ramp,
  rgb,
  scale,
  smooth,
  type Vec,
} from "../../../engine";
import { lamp, lifeSize } from "../../../recipe";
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
        "-200 0, -200 3, -90 2, -82 8, -55 8.5, -48 3, -10 1.5, 22 2, 27 6.5, 40 7, 44 3, 66 2, 72 10, 104 10, 112 3, 200 2, 200 0",
        4,
      ),
    ),
  );

/** The car park at sundown, for a subject about 0.8 m wide at the origin. The motel is a blur behind it. */
export const forecourt = lifeSize(() => ({
  palette: MOTEL,
  view: { at: "0 0.26 -1.5", aim: "0 0.28", fov: 28, blur: 0.007 },
  ambient: { color: rgb(TWILIGHT, 0.6), reach: 0.3 },
  fog: { depth: 260, color: () => rgb(0xb8584a, 0.5) },
  sky: sunset(0.3),
  lights: [lamp("1.3 0.9 0.9", 0xff8a50, 4), lamp("-1.1 1.3 -1.1", 0xffe6c8, 2.6, { size: 0.2 })],
  motes: [goldDust(0.8, 3)],
  parts: [
    asphalt.box("0 -0.5 80", "400 1 170", 0),
    mesas(),
    place({ at: [-22, 0, 38], yaw: -35 }, motelRow(5)),
    place({ at: [15.5, 0, 44] }, motelSign()),
  ],
}));

/** A counter under a lamp, for a subject about 0.8 m wide at the origin. Red neon comes in from the right. */
export const lobby = lifeSize(() => ({
  palette: MOTEL,
  view: { at: "0 0.36 -1.5", aim: "0 0.26", fov: 28, blur: 0.006 },
  ambient: { color: rgb(TWILIGHT, 0.4), reach: 0.3 },
  fog: { depth: 30, color: () => rgb(0x0d2428) },
  lights: [
    lamp("-0.8 1.3 -0.9", LAMP, 3, { aim: "0 0.2", cone: 34, haze: 0.004 }),
    lamp("1.1 0.6 0.3", NEON, 1.5, { haze: 0.004 }),
    lamp("-0.1 0.4 0.7", 0xfff0c0, 0.7),
  ],
  motes: [goldDust(0.8, 2.4)],
  parts: [wood.box("0 -0.1 -0.2", "5 0.2 1.3", 0), wallpaper.box("0 0 1.4", "8 6 0.2", 0)],
}));

/** A stretch of the walk outside the rooms, whose wall is at z = 0. The posts stand 1.6 m to either side. */
export const walkway = lifeSize(() => ({
  palette: MOTEL,
  view: { at: "0 1.15 -3.7", aim: "0 1", fov: 28 },
  ambient: { color: rgb(TWILIGHT, 0.2), reach: 0.6 },
  fog: { depth: 60, color: () => rgb(0x1a4448) },
  sky: sunset(0.3),
  lights: [
    lamp("0.5 2.5 -1.1", LAMP, 3.4, { aim: "-0.2 0.8 -0.9", cone: 42, size: 0.08, haze: 0.012 }),
    lamp("-2.2 1.8 -2.6", 0x5fd8cc, 1.6),
  ],
  lampSize: 0.2,
  motes: [goldDust(2, 5)],
  parts: [asphalt.box("0 -0.62", "90 1 90", 0), place({ at: [0.1 - 4 * ROOM_WIDTH, -0.12, 0] }, motelRow(8))],
}));
