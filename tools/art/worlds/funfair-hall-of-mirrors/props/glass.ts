import {
  add,
  clouds,
  hash,
  type Material,
  mix,
  neon,
  type Parts,
  type Point,
  place,
  random,
  rgb,
  type Spot,
  smooth,
  spot,
  stripe,
  stuff,
  times,
  type Vec,
} from "../../../recipe";
import { ACID, MAGENTA, PLUM, SILVER } from "../palette";

/** The tracer reflects little head on, so chrome has a bright sky and a dark horizon painted on by the way that it faces. */
export const chrome = stuff((_, [x, y]) => {
  const tilt = y - x * 0.55;
  const sky = smooth(0.05, 0.3, tilt) * (1 - 0.6 * smooth(0.55, 0.8, tilt));
  return {
    color: rgb(SILVER, 0.1),
    glow: add(rgb(SILVER, sky * 0.8), rgb(MAGENTA, 0.3 * smooth(-0.25, -0.7, tilt))),
    gloss: 0.9,
  };
});

export const bulb = neon(ACID, 3.2);
export const shadow = stuff(() => ({ color: rgb(0x1a0a16, 0.5) }));

/** The light in a pane: magenta from below, and slanting bars of glare. */
function sheen(x: number, y: number, gain = 1): Vec {
  const slant = x * 0.9 - y * 0.55 + 0.62;
  const glare = smooth(0.11, 0.09, stripe(slant, 1.15)) + 0.7 * smooth(0.03, 0.015, stripe(slant - 0.2, 1.15));
  const depth = mix(rgb(PLUM, 0.9), rgb(MAGENTA, 0.6), smooth(2.1, 0, y) * (0.5 + clouds(x * 2, y * 1.2)));
  return add(add([0, 0, 0], depth, gain), rgb(0xffd8f4, glare * 0.2 * gain));
}

/** A mirror. `image` paints over its light. */
export const glass =
  (image: (x: number, y: number, light: Vec) => Vec = (_x, _y, light) => light, gain = 1): Material =>
  ([x, y]) => ({ color: rgb(PLUM, 0.1), glow: image(x, y, sheen(x, y, gain)), gloss: 0.95 });

/** 1 on the lines that run from a blow at the origin, and on the rings between them. */
export function shatter(x: number, y: number, width = 0.012): number {
  const [reach, turn] = [Math.hypot(x, y), (Math.atan2(y, x) / Math.PI) * 6.5 + 7];
  const spoke = turn + 0.3 * Math.sin(turn * 2.3),
    sector = Math.floor(spoke);
  const chord = reach * Math.cos((spoke - sector - 0.5) * 0.48);
  const ring = chord < 0.75 ? stripe(chord + hash(sector) * 0.3, 0.27) : 1;
  return smooth(width, width * 0.4, Math.min(stripe(spoke, 1) * reach * 0.48, ring));
}

/** A round-topped outline that stands on Y = 0, from its right foot to its left. */
export const arch = (width: number, height: number, steps = 12): Point[] => [
  [width / 2, 0],
  ...times(
    steps + 1,
    (i): Point => [
      (Math.cos((i * Math.PI) / steps) * width) / 2,
      height - width / 2 + (Math.sin((i * Math.PI) / steps) * width) / 2,
    ],
  ),
  [-width / 2, 0],
];

export const oval = (width: number, height: number, y: number): Point[] =>
  times(
    28,
    (i): Point => [(Math.cos((i * Math.PI) / 14) * width) / 2, y + (Math.sin((i * Math.PI) / 14) * height) / 2],
  );

/** A chrome tube along an outline, with a bulb every `gap`. With a gap of 0 it has none. */
export function frame(outline: readonly Point[], tube: number, gap = 0): Parts {
  const points = outline.map(([x, y]): Vec => [x, y, 0]);
  const bulbs: Vec[] = [];
  let due = gap / 2;
  for (const [i, to] of gap ? points.slice(1).entries() : []) {
    const span = Math.hypot(to[0] - points[i][0], to[1] - points[i][1]);
    for (; due < span; due += gap) bulbs.push(add(mix(points[i], to, due / span), [0, 0, -tube]));
    due -= span;
  }
  return [chrome.rod(points, tube), gap ? bulb.ball(bulbs, tube * 0.72) : []];
}

export const mirrorOf = (outline: readonly Point[], pane: Material = glass(), gap = 0, tube = 0.05): Parts => [
  frame([...outline, outline[0]], tube, gap),
  stuff(pane).slab(outline, 0.02, 0),
];

/** Splinters of mirror in the air, within `reach` of a point. */
export function splinters(count: number, at: Spot, reach: Spot, largest: number): Parts {
  const [next, [w, h, d]] = [random(count), spot(reach)];
  return times(count, (i) =>
    place(
      {
        at: add(spot(at), [next(-w, w), next(-h, h), next(-d, d)]),
        roll: next(0, 360),
        yaw: next(-50, 50),
        size: largest * next(0.35, 1),
      },
      stuff(
        i % 3 ? glass(undefined, next(0.8, 2.6)) : () => ({ color: rgb(SILVER, 0.3), glow: rgb(SILVER, 0.55) }),
      ).slab(`0 0, ${next(0.25, 0.5)} 0.2, 0.1 1`, 0.015, 0),
    ),
  );
}
