import {
  bone,
  brass,
  enamel,
  leather,
  metal,
  type Parts,
  type Path,
  place,
  rust,
  type Stuff,
  soot,
  spots,
  steel,
  times,
  wood,
} from "../recipe";

/** A toothed wheel of radius 0.5, facing the camera. */
export const cog = (made: Stuff): Parts => [
  made.disc("0 0", 0.4, 0.12, 0.15),
  times(10, (i) => place({ roll: i * 36 }, made.box("0.43 0", "0.17 0.13 0.11"))),
];

/** A tyre of radius 0.5, facing the camera. */
export const tyre = (): Parts => [soot.disc("0 0", 0.48, 0.26, 0.3), soot.ring("0 0 -0.08", 0.38, 0.11)];

/** A labelled tin, 0.5 tall, that stands on the origin. */
const tin = (label: number): Parts => [steel.lathe("0.19 0, 0.19 0.5"), enamel(label).lathe("0.197 0.08, 0.197 0.42")];

/** A bottle, 0.8 tall, that stands on the origin. */
const bottle = (): Parts => metal(0x50b080).lathe("0.14 0, 0.14 0.44, 0.05 0.6, 0.05 0.8");

/** A boot, 1.2 tall, that stands on the origin with its toe toward +X. */
export const boot = (): Parts => [
  leather.blob(
    [
      ["-0.2 0.3, -0.2 0.95", 0.25, 0.24],
      ["-0.15 0.3, 0.55 0.24", 0.25, 0.18],
    ],
    0.03,
  ),
  soot.box("0.15 0.1", "1.25 0.1 0.5", 0.04),
  soot.box("-0.26 0.03", "0.42 0.12 0.48", 0.02),
  soot.lathe("0.27 1, 0.28 1.1, 0.26 1.2", "-0.2 0"),
  times(4, (i) =>
    bone.rod(
      [
        [0.2 - i * 0.045, 0.48 + i * 0.14, 0],
        [0.06 - i * 0.04, 0.44 + i * 0.15, -0.2],
      ],
      0.022,
    ),
  ),
];

/** Odds and ends in the air or on a heap, one at each point. */
export function oddments(path: Path, size: number): Parts {
  const kinds = [
    cog(brass),
    tin(0xd04030),
    bottle(),
    tyre(),
    cog(rust),
    wood.box("0 0", "1.1 0.2 0.06"),
    tin(0x40a0c0),
  ];
  return spots(path).map((at, i) =>
    place({ at, size, roll: 25 + i * 67, yaw: 25 - (i % 3) * 25 }, kinds[i % kinds.length]),
  );
}
