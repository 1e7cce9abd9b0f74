import {
  add,
  ball,
  blend,
  carve,
  chain,
  clouds,
  cutout,
  hash,
  limb,
  mix,
  noise,
  type Parts,
  type Path,
  place,
  polar,
  ramp,
  random,
  rgb,
  type Spot,
  smooth,
  spot,
  spots,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { bone, cloth, neon, type Stuff, steel, stuff } from "../../../recipe";
import { CORAL } from "../palette";

export const orange = stuff(([x, y, z]) => ({
  color: rgb(CORAL, 0.3 + 1.1 * clouds(x * 5, y * 5, z * 5)),
  glow: rgb(CORAL, 0.07),
  gloss: 0.2,
}));
export const navy = cloth(0x141c48);

/** An eye that looks at the camera. */
export const eye = (at: Spot, radius: number, hex = 0xffd8a0): Parts => [
  neon(hex, 1.1).ball([spot(at)], radius),
  neon(0x01020c, 1).ball([add(spot(at), [0, 0, -radius * 0.62])], radius * 0.55),
];

/** A small fish, 1 long, facing -X. */
export const fish = (skin: Stuff): Parts => [
  skin.ball("0 0", "0.38 0.17 0.07"),
  skin.slab("0.3 0, 0.6 0.2, 0.52 0, 0.6 -0.2", 0.02),
];

export function shoal(centre: Vec, [wide, tall, deep]: Vec, size: number, count: number, skin: Stuff): Parts {
  const next = random(count);
  return times(count, () => {
    const t = next(-1, 1);
    const at = add(centre, [t * wide, (Math.sin(t * 2.5) * 0.6 + next(-0.5, 0.5)) * tall, next(-1, 1) * deep]);
    return place({ at, size: size * next(0.7, 1.1), roll: Math.cos(t * 2.5) * 22 }, fish(skin));
  });
}

const sharkskin = stuff(([x, y]) => {
  const bars = smooth(0.35, 0.6, noise(x * 13, y * 3)) * smooth(0, 0.1, y);
  const isGill = x > -0.62 && x < -0.42 && Math.abs(y) < 0.11 && stripe(x + y * y * 2, 0.06) < 0.009;
  const belly = smooth(-0.03, -0.1, y) * smooth(-0.34, -0.3, y) * smooth(0.9, 0.7, x);
  return { color: isGill ? rgb(0x080c20) : mix(rgb(0xa8b4c8, 0.9 - bars * 0.75), rgb(0xf0f0e8), belly), gloss: 0.2 };
});

/** 2.7 long, facing -X, with its jaws open. */
export const shark = (): Parts => [
  sharkskin.shape(
    carve(
      blend(
        0.1,
        ball([-0.25, 0, 0], [0.85, 0.3, 0.26]),
        limb([0.1, 0, 0], [1.1, 0.05, 0], 0.24, 0.04),
        limb([-0.8, 0.04, 0], [-1.25, 0.1, 0], 0.18, 0.035),
      ),
      cutout("-1.3 0.02, -0.7 -0.08, -1.2 -0.24", 1),
    ),
  ),
  sharkskin.slab("-0.4 0.25, -0.15 0.58, 0.1 0.72, 0.05 0.42, 0.2 0.2", 0.03),
  sharkskin.slab("1 0.07, 1.5 0.68, 1.27 0.08, 1.4 -0.34", 0.03),
  sharkskin.slab("-0.42 -0.12, -0.1 -0.55, 0.12 -0.68, -0.08 -0.15", 0.03, 0.01, -0.25),
  sharkskin.slab("0.5 -0.1, 0.72 -0.28, 0.7 -0.05", 0.03),
  neon(CORAL, 0.5).slab("-0.98 -0.04, -0.68 -0.08, -0.95 -0.15", 0.1),
  times(5, (i) => {
    const [x, z] = [-1.1 + i * 0.07, -0.09 - i * 0.026];
    return neon(0xffffff, 1).rod(
      [
        [x, -0.01 - i * 0.012, z],
        [x + 0.01, -0.1 - i * 0.006, z],
      ],
      0.022,
      0.002,
    );
  }),
  eye("-0.93 0.1 -0.14", 0.035, CORAL),
];

/** 4 long, facing -X. */
export const whale = (skin: Stuff): Parts => [
  skin.shape(blend(0.3, ball([-0.9, 0, 0], [1.1, 0.5, 0.45]), ...chain("-0.4 0 0, 0.7 0.05 0, 1.6 0.4 0", 0.48, 0.07))),
  skin.slab("1.5 0.35, 1.7 0.8, 2.1 1, 1.88 0.5, 2.25 0.2, 1.85 0.18", 0.05),
  skin.slab("-0.9 -0.3, -0.5 -0.95, 0.1 -1.3, -0.2 -0.8, -0.4 -0.3", 0.06, 0.02, -0.4),
];

/** A tapering arm through the points, with a row of suckers. */
export function tentacle(path: Path, radius: number): Parts {
  const points = spots(path);
  const suckers = times((points.length - 2) * 3, (i) => {
    const at = (i + 1.5) / 3,
      thick = radius * (1 - (0.85 * at) / (points.length - 1));
    const [before, here, after] = [-0.4, 0, 0.4].map((by) => ramp(points, (at + by) / (points.length - 1)));
    return bone.ring(
      [add(mix(here, mix(before, after, 0.5), 0.6), [0, -thick * 0.2, -thick * 0.92])],
      thick * 0.26,
      thick * 0.11,
    );
  });
  return [orange.curve(points, radius, radius * 0.15), suckers];
}

/** A stipe `height` tall that sways, with blades on both sides. */
export function kelp(root: Spot, height: number, seed: number, skin: Stuff): Parts {
  const along = (t: number): Vec => add(spot(root), [Math.sin(t * 5 + seed) * 0.09 * t ** 0.5, t, 0], height);
  const blade = skin.slab("0 0, 0.07 0.08, 0.08 0.2, 0.02 0.3, 0.03 0.42, -0.04 0.28, -0.02 0.14", 0.008, 0.003);
  return [
    skin.rod(
      times(9, (i) => along(i / 8)),
      height * 0.012,
    ),
    times(9, (i) =>
      place({ at: along((i + 1) / 9), size: height * 0.6, roll: (i % 2 ? 1 : -1) * (25 + hash(i, seed) * 35) }, blade),
    ),
  ];
}

/** Branching coral, about 1 tall. */
export function coral(from: Vec = [0, 0, 0], angle = 90, forks = 4, seed = 1): Parts {
  const to = polar(from, 0.12 + forks * 0.05, angle);
  const branches = forks ? [-1, 1] : [];
  return [
    orange.rod([from, to], 0.018 + forks * 0.009),
    branches.map((side) => coral(to, angle + side * (14 + hash(seed, side) * 26), forks - 1, seed * 3 + side)),
  ];
}

/** An air cylinder, 1.9 tall. */
export const cylinder = (): Parts => [
  orange.lathe("0.3 0, 0.33 0.05, 0.33 1.25, 0.27 1.43, 0.1 1.55"),
  navy.lathe("0.35 0, 0.35 0.2"),
  bone.lathe("0.338 1.05, 0.338 1.2"),
  steel.rod("0 1.5, 0 1.8", 0.07),
  steel.rod("-0.2 1.72, 0.16 1.72", 0.05),
  navy.ball("-0.24 1.72", "0.06 0.12 0.12"),
];
