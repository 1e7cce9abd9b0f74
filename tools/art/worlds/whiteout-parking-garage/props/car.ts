import {
  blend,
  box,
  carve,
  clouds,
  cutout,
  disc,
  type Material,
  matte,
  outline,
  type Parts,
  paint,
  rgb,
  stripe,
} from "../../../engine";
import { gunmetal } from "../../../recipe";
import { SNOW } from "../palette";

/** A three-box saloon, 4.5 m long, nose toward +X. */
export function car(hex: number, { lit = false, snowy = 0 }: { lit?: boolean; snowy?: number } = {}): Parts {
  const windows = outline("-1.2 0.98, -0.8 1.33, 0.32 1.33, 0.82 0.98"),
    enamel = rgb(hex),
    glass = rgb(0x070b10);
  const body: Material = ([x, y, z], n) => {
    if (snowy && n[1] > 0.55 && clouds(x * 2, z * 2) + n[1] * 0.3 > 1.05 - snowy * 0.5) return { color: SNOW };
    const side = Math.abs(z),
      screen = y > 1.01 && y < 1.35 && side < 0.6;
    if (screen || (windows(x, y) < 0 && Math.abs(x + 0.22) > 0.04)) return { color: glass, gloss: 1 };
    if (Math.abs(x) > 2.1 && y > 0.62 && y < 0.78) {
      if (side > 0.42)
        return x > 0
          ? { color: SNOW, glow: rgb(0xffe2b0, lit ? 14 : 0) }
          : { color: rgb(0x8a1a12), glow: rgb(0xff3b1c, lit ? 7 : 0.05) };
      return { color: x < 0 && side < 0.18 ? SNOW : glass };
    }
    const seam = Math.abs(y - 0.56) < 0.02 || (side > 0.7 && x > -1.4 && x < 1 && stripe(x + 0.22, 1.08) < 0.01);
    return { color: seam ? glass : enamel, gloss: 0.75 };
  };
  const hull = cutout("-2.15 0.36, -2.15 0.82, -1.3 0.88, 1 0.87, 2.15 0.73, 2.15 0.34", 1.56, 0.09);
  const cabin = cutout("-1.4 0.88, -0.85 1.33, 0.35 1.33, 1 0.88", 1.24, 0.09);
  const arches = blend(0.01, disc([-1.35, 0.32, 0], 0.41, 3), disc([1.4, 0.32, 0], 0.41, 3));
  return [
    paint(body, carve(hull, arches), cabin),
    paint(
      gunmetal,
      box([-2.2, 0.45, 0], [0.22, 0.15, 1.76], 0.05),
      box([2.2, 0.45, 0], [0.22, 0.15, 1.76], 0.05),
      box([0.75, 1.02, 0], [0.08, 0.11, 1.9], 0.03),
    ),
    [-1.35, 1.4].map((x) => [
      paint(matte(rgb(0x111215)), disc([x, 0.33, 0], 0.34, 1.66)),
      paint(matte(rgb(0x596068), 0.4), disc([x, 0.33, 0], 0.19, 1.69, 0.05)),
    ]),
  ];
}
