import {
  add,
  box,
  clouds,
  type Material,
  mix,
  type Parts,
  paint,
  place,
  ramp,
  rgb,
  type Scene,
  type Spot,
  scale,
  smooth,
  times,
  type Vec,
} from "../../../engine";
import { metal, neon, type Recipe, recipe, type Stuff, stuff, waves } from "../../../recipe";
import { IVORY, LASER, MUSEUM } from "../palette";

/** 1 along the veins of a marble. */
export const vein = ([x, y, z]: Vec): number =>
  smooth(0.025, 0, Math.abs(clouds(x * 1.3 + y, y * 1.6 + z, z * 1.4) - 0.5));

export const gilt = metal(0xffc850, 0x583810);
export const marble = stuff((p) => ({ color: rgb(IVORY, 0.7 - vein(p) * 0.35), gloss: 0.25 }));
export const ebony = stuff(() => ({ color: rgb(0x26201a), gloss: 0.5 }));
export const laser = neon(LASER, 4);

export const chequers: Material = ([x, , z]) => {
  const isPale = (Math.floor((x + z) * 0.8) + Math.floor((x - z) * 0.8)) % 2 === 0;
  return { color: isPale ? rgb(IVORY, 0.17 - vein([x, z, 0]) * 0.07) : rgb(0x14100c), gloss: 0.8 };
};

/** A plinth whose top is at Y = `height`. */
export const plinth = (width: number, height: number): Parts => [
  marble.box([[0, height / 2, 0]], [width, height, width]),
  gilt.box(
    [
      [0, height - 0.04, 0],
      [0, 0.04, 0],
    ],
    [width + 0.1, 0.07, width + 0.1],
  ),
];

/** A fluted column, 6 tall. */
export const column = (): Parts => [
  stuff((p) => ({
    color: scale(marble(p, p).color, 0.7 + 0.3 * Math.sin(Math.atan2(p[0], p[2]) * 20)),
  })).lathe("0.36 0, 0.3 6"),
  gilt.lathe("0.5 0, 0.5 0.15, 0.42 0.22, 0.45 0.3, 0.36 0.4"),
  gilt.lathe("0.3 5.4, 0.36 5.5, 0.34 5.6, 0.56 6"),
];

/** A gilt frame about the origin, round a `canvas`. */
export function frame(width: number, height: number, canvas: Stuff): Parts {
  const [x, y] = [width / 2, height / 2];
  const corners: Vec[] = [
    [-x, -y, 0],
    [x, -y, 0],
    [x, y, 0],
    [-x, y, 0],
    [-x, -y, 0],
  ];
  return [
    canvas.box("0 0 0.03", [width, height, 0.04]),
    gilt.rod(corners, 0.075),
    times(36, (i) => gilt.ball([add(ramp(corners, i / 36), [0, 0, -0.05])], i % 9 ? 0.055 : 0.13)),
  ];
}

/** Rings of sound on both sides of a point. */
export const ringing = (at: Spot, reach: number): Parts =>
  [0, 180].map((toward) => waves(at, reach, toward, LASER, 24));

/** A recipe under a spotlight in a dark gallery. An exhibit that `isAwake` has beams behind it. */
export function exhibit({ isAwake, ...rest }: Omit<Recipe, "stage" | "accent"> & { isAwake?: boolean }): () => Scene {
  return () => {
    const scene = recipe({ stage: "air", accent: 0xffd890, key: 1.2, ...rest })();
    return {
      ...scene,
      palette: MUSEUM,
      ambient: { color: rgb(IVORY, 0.16), reach: 0.6 },
      fog: { depth: 15, color: ([x]) => mix(rgb(0x060402), rgb(0x44300f), smooth(0.34, 0, Math.abs(x))) },
      lights: [
        ...scene.lights,
        { at: [0.3, 4.6, -0.3], aim: [0, 0, 0], cone: 21, color: rgb(IVORY, 16), size: 0.1, haze: 0.003 },
      ],
      parts: [
        scene.parts,
        paint(chequers, box([0, -0.5, 0], [60, 1, 60])),
        [-3.1, 3.1].map((x) => place({ at: [x, 0, 4.5] }, column())),
        isAwake
          ? ["-4 0.1 1.5, 4 2.2 1.5", "-4 2.4 1.6, 4 0.2 1.6", "-4 1.7 1.4, 4 1.2 1.4"].map((path) =>
              laser.rod(path, 0.005),
            )
          : [],
      ],
    };
  };
}
