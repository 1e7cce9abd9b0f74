import {
  add,
  ball,
  box,
  chain,
  clouds,
  cutout,
  flatten,
  hash,
  length,
  type Material,
  matte,
  mix,
  noise,
  type Parts,
  type Point,
  paint,
  place,
  ramp,
  rgb,
  roughen,
  type Scene,
  type Surface,
  smooth,
  stripe,
  sub,
  times,
  unit,
  type Vec,
} from "../../engine";
import { survivor } from "../../props/survivor";
import { car } from "../../worlds/whiteout-parking-garage/props/car";
import { hat } from "../walker/face";
import type { Guise } from "../walker/guise";
import { GUISES } from "../walker/guises";
import { terraceHouse, tree } from "./street";

const DAWN = [0x0a0a14, 0x2c2c48, 0x64708c, 0xd0a08c, 0xffe4b8, 0xffffff].map((hex) => rgb(hex));
const SUN = unit([0.06, 0.1, 1]);

function sunrise(direction: Vec): Vec {
  const [x, y] = direction;
  const away = length(sub(direction, SUN));
  const air = ramp([rgb(0xffc070), rgb(0xf8b090, 0.85), rgb(0x90b8d8, 0.7), rgb(0x4088d8, 0.65)], y * 2.3 + away * 0.2);
  const cloud = smooth(0.52, 0.68, clouds(x * 4 + 3, y * 20, 0, 5)) * smooth(0.08, 0.2, y);
  return add(
    mix(air, rgb(0xffc4a4, 1.1), cloud),
    rgb(0xffe0a0),
    0.8 * smooth(0.25, 0, away) ** 3 + 12 * smooth(0.024, 0.018, away),
  );
}

const tarmac: Material = ([x, , z]) => {
  const isLine = Math.abs(x - 0.3) < 0.06 && stripe(z, 4) < 0.9 && z > 6;
  return {
    color: rgb(isLine ? 0xe8e0d0 : 0x62606a, 0.45 + 0.3 * noise(x * 50, z * 50) + 0.4 * clouds(x * 2, z * 2)),
    gloss: 0.08 + 0.6 * smooth(0.55, 0.62, clouds(x * 0.6, z * 0.5)),
  };
};

/** The coat lies where it dropped, with its sleeves flung out and nobody in it. */
function emptyCoat(): Parts {
  const wool: Material = ([x, y]) => ({ color: rgb(0x24262e, 0.5 + clouds(x * 14, y * 14)) });
  const spread =
    "-0.16 0.62, 0.16 0.62, 0.34 0.52, 0.9 0.3, 0.84 0.14, 0.3 0.28, 0.36 -0.2, 0.62 -0.75, 0.3 -0.66, 0.14 -0.82, 0 -0.5, -0.2 -0.8, -0.55 -0.7, -0.33 -0.15, -0.3 0.26, -0.62 0.05, -0.8 -0.25, -0.93 -0.14, -0.72 0.2, -0.34 0.52";
  return place(
    { at: [0, 0.02, 0], pitch: 90 },
    paint(
      wool,
      roughen(cutout(spread, 0.05, 0.02), 0.13, [11, 3, 6]),
      ...chain("0 0.1 -0.07, -0.18 0.55 -0.1, 0 0.66 -0.1, 0.18 0.55 -0.1, 0 0.1 -0.07", 0.035),
    ),
    paint(matte(rgb(0xd8b060), 0.5), ...times(4, (i) => ball([0.03, -i * 0.12, -0.075], 0.02))),
  );
}

/** The light has gone out of a mask that nobody wears. */
const spent = (guise: Guise): Parts =>
  flatten(guise.face()).map((part) => ({
    ...part,
    material: (p: Vec, n: Vec): Surface => ({ ...part.material(p, n), glow: undefined }),
  }));

/** The Masks that lie in the street, each with its X and Z. */
const DROPPED: Record<string, Point> = {
  ash: [-0.3, 3.15],
  feathers: [0.45, 3.2],
  stone: [0.95, 3.9],
  frost: [-1.75, 3.35],
  fog: [1.35, 3.3],
  mould: [0.15, 3.85],
  shell: [1.9, 4.5],
};

/** Dawn in the street that the Journey began in. */
export function ending(): Scene {
  return {
    palette: DAWN,
    camera: { at: [0, 1.15, 0], aim: [0, 1.35, 10], fov: 50 },
    ambient: { color: rgb(0xa8b0e0, 0.5), reach: 0.8 },
    fog: { depth: 85, color: ([x]) => mix(rgb(0xffcc90), rgb(0xc8a0a0, 0.7), smooth(0, 0.4, Math.abs(x - SUN[0]))) },
    sky: sunrise,
    lights: [
      { at: [30, 48, 200], color: rgb(0xffb868, 4.6), size: 2, sun: true, haze: 0.0004 },
      { at: [0.6, 2.4, 2.4], color: rgb(0xffd8b0, 3), size: 0.5 },
    ],
    motes: [{ count: 200, near: 2, far: 14, size: 0.008, streak: [0.012, -0.008, 0], glow: rgb(0xffc8c8, 0.3) }],
    parts: [
      paint(tarmac, box([0, -0.5, 200], [400, 1, 420])),
      [-1, 1].map((side) => [
        times(50, (i) =>
          paint(matte(rgb(0x9c9490, 0.7 + hash(i, side) * 0.3)), box([side * 5.7, 0, i * 1.5], [3.6, 0.26, 1.47])),
        ),
        times(12, (i) =>
          place(
            { at: [side * 7.4, 0.1, 9.5 + i * 5.05], yaw: side * 90, size: 0.92 + hash(i, side) * 0.08 },
            terraceHouse(i + side + 1),
          ),
        ),
        [13, 27, 44].map((z, i) =>
          place({ at: [side * 4.9, 0, z + side * 2] }, tree((i + side) % 4 ? 0xf8b0bc : 0x88a840, i * 3 + side + 2)),
        ),
      ]),
      place({ at: [-2.9, 0, 19], yaw: -90 }, car(0x4a7a9c)),
      place({ at: [-0.95, 0, 4.1], yaw: 28 }, emptyCoat()),
      place({ at: [0.55, 0.04, 4.7], roll: 6, size: 0.27 }, hat(matte(rgb(0x24262e)))),
      Object.entries(DROPPED).map(([name, [x, z]], i) =>
        place({ at: [x, 0.075, z], pitch: 64, yaw: hash(i, 3) * 70 - 35, size: 0.3 }, spent(GUISES[`mask-of-${name}`])),
      ),
      place(
        { at: [1.1, 0, 12.5], yaw: -62 },
        survivor(
          {
            hip: [0, 0.92, 0],
            neck: [0.04, 1.48, 0],
            arms: ["-0.08 1.15 -0.24, -0.08 0.88 -0.27", "0.1 1.15 0.24, 0.24 0.92 0.27"],
            legs: ["0.16 0.5 -0.1, 0.22 0.08 -0.1, 0.36 0.05 -0.1", "-0.06 0.5 0.1, -0.28 0.14 0.1, -0.17 0.04 0.1"],
            scarf: "-0.15 1.5 0.2, -0.25 1.42 0.45, -0.3 1.48 0.7",
          },
          0xe04830,
        ),
      ),
    ],
  };
}
