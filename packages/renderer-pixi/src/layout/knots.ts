import { centreOf, type Point, type Rect } from "../geometry.ts";
import { stripParts } from "../text/strip-plan.ts";
import type { Contents, Layout, Slot } from "./layout.ts";

/** How far down a whole card its picture is, as a share of its width. */
const PICTURE = 0.3;

/** In the gap between two cards, and level with a picture, so that it hides no words. */
function knotBetween(a: Rect, b: Rect): Point {
  const isStrip = a.width > a.height;
  if (b.y >= a.y + a.height)
    return { x: isStrip ? b.x + stripParts(b).picture / 2 : centreOf(b).x, y: (a.y + a.height + b.y) / 2 };
  const [left, right] = a.x < b.x ? [a, b] : [b, a];
  return { x: (left.x + left.width + right.x) / 2, y: right.y + (isStrip ? right.height / 2 : right.width * PICTURE) };
}

export function knotsOf({ hazards, cards, isOrdered }: Contents, slots: Layout["slots"]): Point[] {
  return [hazards, cards].flatMap((row) => {
    const rects = row.filter(isOrdered).map(({ id }) => (slots.get(id) as Slot).rect);
    return rects.slice(1).map((rect, place) => knotBetween(rects[place] as Rect, rect));
  });
}
