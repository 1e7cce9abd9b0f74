import {
  ball,
  blend,
  box,
  carve,
  clouds,
  cutout,
  disc,
  glowing,
  hash,
  limb,
  type Material,
  matte,
  noise,
  type Parts,
  paint,
  place,
  rgb,
  scale,
  stripe,
  times,
} from "../../../engine";
import { BONE, CYAN, EMERALD, LAMPLIGHT, MOSS } from "../palette";

/** A stepped bone-white tower standing on the origin, with a garden spilling over each step. `tone` darkens it. */
export function tower(width: number, height: number, seed: number, tone = 1): Parts {
  const lamp = rgb(hash(seed, 2) < 0.7 ? CYAN : LAMPLIGHT, 1.8),
    wall = scale(BONE, tone * (0.6 + 0.4 * hash(seed, 3)));
  const facade =
    (top: number): Material =>
    ([x, y, z]) => {
      const leaves = noise(x * 3, y * 2, z * 3);
      if (top - y < width * 0.24 * leaves ** 2 + 0.08)
        return { color: scale(MOSS, tone * (0.3 + leaves)), glow: rgb(EMERALD, 0.16 * leaves * tone) };
      const across = (x + z) / 0.5,
        floor = y / 0.8,
        row = Math.round(floor),
        bay = stripe(across, 1) < 0.2;
      const lit =
        bay && stripe(floor, 1) < 0.28 && hash(Math.round(across), row, seed) < 0.04 + 0.5 * hash(row, seed) ** 4;
      return { color: scale(wall, lit ? 0.1 : bay ? 0.72 : 1), glow: lit ? lamp : undefined };
    };
  const tiers = times(3, (i) => {
    const top = height * (0.56 + i * 0.22),
      side = width * (1 - i * 0.27);
    return paint(facade(top), box([0, top / 2 - 0.5, 0], [side, top + 1, side]));
  });
  const crown =
    hash(seed) < 0.6
      ? limb([0, height, 0], [0, height * 1.3, 0], width * 0.13, 0.01)
      : ball([0, height, 0], [width * 0.2, width * 0.26, width * 0.2]);
  return [tiers, paint(matte(wall), crown)];
}

/** A narrow town house, 1 wide, with its gable toward -Z and lamps in its windows. */
export function house(storeys: number, seed: number): Parts {
  const eaves = storeys * 0.5 + 0.1;
  const front: Material = ([x, y, z]) => {
    const across = (z < -0.49 ? x : z) / 0.3,
      floor = (y - 0.32) / 0.5;
    if (y > eaves || Math.abs(across) > 1.4 || stripe(across, 1) > 0.24 || stripe(floor, 1) > 0.27)
      return { color: scale(BONE, 0.35 + 0.7 * clouds(x * 4, y * 2, z * 4 + seed)) };
    return {
      color: rgb(0x16142c),
      glow: rgb(LAMPLIGHT, hash(Math.round(across), Math.round(floor), seed) < 0.5 ? 1.8 : 0),
    };
  };
  return [
    paint(
      front,
      cutout(
        [
          [-0.5, -0.3],
          [-0.5, eaves],
          [0, eaves + 0.45],
          [0.5, eaves],
          [0.5, -0.3],
        ],
        1,
      ),
    ),
    place(
      { at: [0, eaves, 0] },
      paint(matte(MOSS), cutout("-0.6 -0.1, -0.62 0.02, 0 0.58, 0.62 0.02, 0.6 -0.1, 0 0.42", 1.14)),
    ),
  ];
}

/** Three lamplit arches, 24 long. `lift` breaks the bridge open by that many degrees. */
export function bridge(lift = 0): Parts {
  const half = [
    paint(
      ([x, y]) => ({ color: scale(BONE, (stripe(y, 0.7) < 0.07 ? 0.2 : 0.3) + 0.4 * clouds(x, y)) }),
      carve(box([6, 2, 0], [12, 4, 2]), blend(0.01, disc([4, 0, 0], 3.2, 4), disc([12, 0, 0], 3.2, 4))),
    ),
    paint(glowing(rgb(LAMPLIGHT, 5)), ...times(6, (i) => box([i * 2 + 1, 4.5, 0], [0.22, 0.22, 0.22]))),
  ];
  return [place({ at: [-12, 0, 0], roll: lift }, half), place({ at: [12, 0, 0], roll: lift, yaw: 180 }, half)];
}
