import {
  ball,
  blend,
  box,
  carve,
  emboss,
  type Material,
  mirror,
  type Parts,
  paint,
  rgb,
  roughen,
  type Shape,
  scale,
  smooth,
} from "../../engine";

const mound = (x: number, y: number, width: number, height: number): number =>
  Math.exp(-((x / width) ** 2) - (y / height) ** 2);

/** A long nose, a heavy brow and hollow cheeks, for the +X half. There is no mouth. */
const features = (x: number, y: number): number =>
  0.13 * mound(x, 0, 0.055, 1) * smooth(0.25, -0.16, y) * smooth(-0.25, -0.17, y) +
  0.06 * mound(x - 0.17, y - 0.21 - x * 0.25, 0.22, 0.06) -
  0.07 * mound(x - 0.18, y - 0.12, 0.12, 0.09) +
  0.05 * mound(x - 0.27, y + 0.04, 0.1, 0.07) -
  0.05 * mound(x - 0.22, y + 0.26, 0.1, 0.15);

/** The gaunt blank that every Mask is cut from. */
export const BLANK: Shape = mirror(
  emboss(blend(0.16, ball([0, 0.14, 0], [0.41, 0.44, 0.26]), ball([0, -0.2, 0], [0.25, 0.44, 0.22])), 0.16, features),
);

/** Below 1 inside two slanted eyes. */
const slits = (x: number, y: number): number => {
  const out = Math.abs(x) - 0.185;
  return (out / 0.125) ** 2 + Math.abs(y - 0.11 - out * 0.3) / 0.046;
};

/** Opens burning eyes in a mask's `skin`. */
export const withEyes =
  (skin: Material, hex: number, opening = slits): Material =>
  (p, n) => {
    const out = opening(p[0], p[1]);
    if (out < 1) return { color: [0, 0, 0], glow: rgb(hex, 1.2 + 9 * (1 - out)) };
    const surface = skin(p, n);
    const clear = smooth(1.2, 2.8, out);
    return { ...surface, color: scale(surface.color, clear), glow: scale(surface.glow ?? [0, 0, 0], clear) };
  };

/** The Walker's round-crowned hat, with a brim 2.6 across that lies about the origin. */
export const hat = (felt: Material): Parts =>
  paint(
    felt,
    roughen(ball([0, 0, 0], [1.32, 0.05, 1.05]), 0.05, [2.5, 2.5, 2.5]),
    carve(ball([0, 0.1, 0], [0.53, 0.52, 0.5]), box([0, -1, 0], [2, 2, 2])),
  );
