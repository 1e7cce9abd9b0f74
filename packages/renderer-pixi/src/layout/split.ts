import type { Rect } from "../geometry.ts";

/** The edges of parts that share a length by their weights, with gaps between. */
function edges(start: number, length: number, weights: readonly number[], gap: number): [number, number][] {
  const share = (length - gap * (weights.length - 1)) / weights.reduce((sum, weight) => sum + weight, 0);
  let at = start;
  return weights.map((weight) => {
    const [from, to] = [Math.round(at), Math.round(at + weight * share)];
    at += weight * share + gap;
    return [from, to - from];
  });
}

type Parts<W> = { [K in keyof W]: Rect };

export function columns<const W extends readonly number[]>(rect: Rect, weights: W, gap: number): Parts<W> {
  return edges(rect.x, rect.width, weights, gap).map(([x, width]) => ({ ...rect, x, width })) as Parts<W>;
}

export function rows<const W extends readonly number[]>(rect: Rect, weights: W, gap: number): Parts<W> {
  return edges(rect.y, rect.height, weights, gap).map(([y, height]) => ({ ...rect, y, height })) as Parts<W>;
}
