import {
  cloth,
  clouds,
  hash,
  type Material,
  mix,
  noise,
  type Parts,
  place,
  rgb,
  type Spot,
  type Surface,
  smooth,
  spot,
  stripe,
  stuff,
  times,
} from "../../../recipe";
import { INK, MANILA, PAPER } from "../palette";

/** Where a surface is inked, by a point on it. */
export type Print = (x: number, y: number) => boolean;

/** It glows a little, or the warm light would turn it black. */
export const WET: Surface = { color: rgb(INK, 0.75), glow: rgb(INK, 0.13), gloss: 0.12 };
export const ink = stuff((_, n) => ({ ...WET, glow: rgb(INK, 0.07 + 0.3 * smooth(0.3, 1, n[1] * 0.7 - n[0] * 0.7)) }));

export const foxed =
  (hex: number): Material =>
  ([x, y, z]) => ({ color: mix(rgb(hex, 0.85), rgb(0x8a6030), 0.7 * smooth(0.45, 0.85, clouds(x * 3, y * 3, z * 3))) });
export const paper = stuff(foxed(PAPER));
export const manila = stuff(foxed(MANILA));
export const oak = stuff(([x, y, z]) => ({ color: rgb(0x94703e, 0.2 + 1.1 * clouds(x * 14, y * 1.6, z * 14)) }));
export const japanned = cloth(0x2c221c);

export const inked =
  (under: Material, print: Print): Material =>
  (p, n) =>
    print(p[0], p[1]) ? WET : under(p, n);

/** A round stamp, struck through. */
export const stamped =
  (cx: number, cy: number, radius: number): Print =>
  (x, y) => {
    const [u, v] = [(x - cx) / radius, (y - cy) / radius];
    const [out, bar] = [Math.hypot(u, v), Math.abs(v - u * 0.35)];
    const isCut = (out < 1 && out > 0.82) || (out < 0.72 && out > 0.65) || (bar < 0.2 && Math.abs(u) < 1.1);
    return isCut && noise(u * 9, v * 9) > 0.17;
  };

/** Runs that hang from the height `top`, the longest by `reach`. */
export const running =
  (top: number, reach: number, width: number): Print =>
  (x, y) => {
    const across = stripe(x, width) / (width * 0.3);
    const length = reach * hash(Math.round(x / width), 5) ** 2;
    return y > top - (across < 1 ? length + width * 0.4 * Math.sqrt(1 - across * across) : 0);
  };

const typed =
  (hex: number): Material =>
  (p, n) => {
    const [x, y] = p;
    const row = Math.round(y / 0.11);
    const isHeading = Math.abs(y - 0.53) < 0.035 && Math.abs(x) < 0.24;
    const isLine = y < 0.4 && y > -0.58 && stripe(y, 0.11) < 0.013 && x > -0.38 && x < 0.15 + 0.25 * hash(row);
    return isHeading || (isLine && noise(x * 16, row * 7) > 0.25) ? { color: rgb(0x5a4028) } : foxed(hex)(p, n);
  };

/** A typed sheet, 1 by 1.35, that stands about the origin. */
export const form = (print: Print = () => false, hex = PAPER): Parts =>
  stuff(inked(typed(hex), print)).box("0 0", "1 1.35 0.012", 0);

/** An untidy pile of files, 1 across, that stands on `at`. */
export const pile = (at: Spot, count: number, size = 1): Parts =>
  place(
    { at: spot(at), size },
    times(count, (i) =>
      place(
        { at: [hash(i, count) * 0.14, 0.045 + i * 0.095, 0], yaw: hash(i, count, 1) * 26 - 13 },
        (hash(i, count, 2) < 0.5 ? paper : manila).box("0 0", "1 0.075 0.75", 0),
      ),
    ),
  );

/** A pool of ink that lies on `at`. */
export const puddle = (at: Spot, radius: number): Parts =>
  place(
    { at: spot(at), size: radius },
    ink.ball("0 0 0", "1 0.04 0.7"),
    ink.ball("0.7 0 -0.4, -0.6 0 -0.45, -0.8 0 0.2", "0.45 0.04 0.35"),
    ink.ball("1.35 0 -0.7, -1.3 0 -0.7, 0.1 0 -1", "0.12 0.04 0.1"),
  );

export const drop = (at: Spot, size: number): Parts => place({ at: spot(at), size }, ink.rod("0 0, 0 2.2", 1, 0.05));
