import {
  add,
  blend,
  carve,
  cloth,
  clouds,
  disc,
  enamel,
  hash,
  metal,
  neon,
  type Parts,
  place,
  polar,
  rgb,
  type Stuff,
  smooth,
  stripe,
  stuff,
  sub,
  times,
  type Vec,
} from "../../../recipe";
import { BEAM, TAIL_LIGHT } from "../palette";

export const chrome = metal(0xe4e4e4, 0x303030);
export const gunmetal = metal(0x77777a, 0x181818);
export const black = cloth(0x1c1c1d);
export const white = cloth(0xf4f4f4);
export const red = enamel(0xf01410);
export const redLight = neon(TAIL_LIGHT, 2.6);
export const whiteLight = neon(BEAM, 2.4);

/** A reel of radius 1 about the origin, facing the camera, `wound` that far out. */
export function reel(wound = 0.75, flange: Stuff = chrome): Parts {
  const holes = blend(0.001, ...times(5, (i) => disc(polar("0 0", 0.58, 90 + i * 72), 0.25, 1)));
  return [
    [-0.09, 0.09].map((z) => flange.shape(carve(disc([0, 0, z], 1, 0.03), holes))),
    flange.ring("0 0 -0.1", 0.98, 0.03),
    black.disc("0 0", wound, 0.14),
    red.disc("0 0", 0.16, 0.28, 0.05),
  ];
}

/** Film stock one unit wide, running along X from `start`: pale frames between two rows of holes. */
const stock = (start: number, glow: number): Stuff =>
  stuff(([x, y]) => {
    const [along, across] = [x + start, Math.abs(y)];
    const isHole = across > 0.36 && across < 0.45 && stripe(along, 0.2) < 0.055;
    const isFrame = across < 0.29 && stripe(along, 0.8) < 0.35;
    const lit = isHole ? 1.2 : isFrame ? 0.15 + 0.7 * smooth(0.35, 0.65, clouds(along * 1.5, y * 3)) : 0;
    return { color: rgb(0x202020), glow: rgb(BEAM, lit * glow), gloss: 0.4 };
  });

/** A ribbon of film through some points, flat to the camera. */
export function strip(points: readonly Vec[], width: number, glow = 0.7): Parts {
  let run = 0;
  return points.slice(1).map((to, i) => {
    const [dx, dy] = sub(to, points[i]);
    const span = Math.hypot(dx, dy) / width;
    run += span;
    const pose = { at: add(to, [dx, dy, 0], -0.5), roll: (Math.atan2(dy, dx) * 180) / Math.PI, size: width };
    return place(pose, stock(run - span / 2, glow).box("0 0", [span * 1.25, 1, 0.02], 0));
  });
}

/** A picture of light, 1 tall and about the origin: the countdown before the film, with its sweeping hand. */
export const countdown = (gain: number): Stuff =>
  stuff(([x, y]) => {
    const radius = Math.hypot(x, y);
    const line = Math.min(Math.abs(radius - 0.42), Math.abs(radius - 0.35), Math.abs(x) + 0.004, Math.abs(y) + 0.004);
    const lobe = Math.hypot(x + 0.01, Math.abs(y) - 0.105);
    const isThree = Math.abs(lobe - 0.105) < 0.033 && (x > -0.03 || (Math.abs(y) > 0.15 && x > -0.11));
    const swept = Math.atan2(x, y) > 0 && Math.atan2(x, y) < 2.2 ? 0.45 : 1;
    const wear = (0.7 + 0.6 * clouds(x * 4, y * 3)) * (hash(Math.floor(x * 150)) > 0.97 ? 0.6 : 1);
    const ink = isThree || line < 0.009 ? 0.02 : 1;
    return { color: [0, 0, 0], glow: rgb(BEAM, gain * ink * swept * wear * smooth(1.25, 0.3, radius)) };
  });

/** A lit screen with nothing on it. */
export const blank = (gain: number): Stuff =>
  stuff(([x, y]) => ({
    color: [0, 0, 0],
    glow: rgb(BEAM, gain * (0.6 + 0.8 * clouds(x * 3, y * 2)) * smooth(1.3, 0.2, Math.hypot(x, y))),
  }));

/** The screen on its legs: the picture is 1.6 by 1, with its middle 0.85 up. */
export const screen = (picture: Stuff): Parts => [
  place({ at: [0, 0.85, 0] }, picture.box("0 0", "1.6 1 0.02", 0), black.box("0 0 0.03", "1.68 1.08 0.04")),
  [-0.7, -0.235, 0.235, 0.7].map((x) => black.box([[x, 0.17, 0.04]], "0.035 0.36 0.035", 0)),
  black.rod("-0.7 0 0.04, -0.235 0.32 0.04, 0.235 0 0.04, 0.7 0.32 0.04", 0.008),
];

/** A window speaker about 1 tall, about the origin. */
export const speaker = (): Parts => [
  chrome.box("0 0", "0.8 1 0.36", 0.14),
  times(6, (i) => black.box([[0, 0.32 - i * 0.09, -0.18]], [0.56 - Math.abs(i - 2.5) * 0.04, 0.045, 0.03])),
  redLight.disc("0 -0.32 -0.2", 0.075, 0.08),
];
