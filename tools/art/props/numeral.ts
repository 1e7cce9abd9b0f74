import { box, type Material, type Parts, paint, profile } from "../engine";

/** A 1 m painted numeral built from bars, so that no font is needed. */
export function numeral(digit: number, material: Material): Parts {
  const lit = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f][digit];
  const bars = profile("0 0.45, 0.22 0.22, 0.22 -0.22, 0 -0.45, -0.22 -0.22, -0.22 0.22, 0 0");
  return paint(
    material,
    ...bars
      .filter((_, i) => (lit >> i) & 1)
      .map(([x, y]) => box([x, y, 0], x ? [0.15, 0.56, 0.02] : [0.58, 0.15, 0.02])),
  );
}
