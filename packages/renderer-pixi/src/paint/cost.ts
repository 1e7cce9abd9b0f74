import type { Look } from "../art.ts";
import type { Point } from "../geometry.ts";
import { kindOf, type Sheet } from "../sheet.ts";
import { BETTER, BONE, displayFont, ICE, WORSE } from "../style.ts";
import { type Brush, fillRound, polygon, write } from "./brush.ts";

/** An arrowhead that points up, or with a `way` of -1, down. */
function paintArrow(brush: Brush, { x, y }: Point, reach: number, way: number, color: string): void {
  const points = [
    [x, y - reach * way],
    [x + reach * 0.9, y + reach * 0.6 * way],
    [x - reach * 0.9, y + reach * 0.6 * way],
  ] as const;
  polygon(brush, points, color);
}

export function isChanged({ cost }: Sheet): boolean {
  return cost !== null && cost.now !== cost.printed;
}

/** A hazard's cost is a diamond, and a player card's a circle. A changed one has another colour, and an arrow on its left or, with a `side` of 1, its right. */
export function paintCost(
  brush: Brush,
  look: Look,
  sheet: Sheet,
  { x, y }: Point,
  radius: number,
  frozen = false,
  side = -1,
): void {
  if (!sheet.cost) return;
  const { night, danger } = look.theme.colors;
  const { printed, now } = sheet.cost;
  const way = now === printed ? 0 : now > printed ? 1 : -1;
  const changed = way === 0 ? null : way > 0 ? WORSE : BETTER;
  if (kindOf(sheet) === "world") {
    const reach = radius * 1.2;
    const points = [
      [x, y - reach],
      [x + reach, y],
      [x, y + reach],
      [x - reach, y],
    ] as const;
    polygon(brush, points, changed ?? danger);
  } else {
    const rect = { x: x - radius, y: y - radius, width: radius * 2, height: radius * 2 };
    fillRound(brush, rect, radius, changed ?? (frozen ? ICE : BONE));
  }
  if (changed) {
    const [at, reach] = [{ x: x + side * radius * 2, y }, radius * 0.75];
    fillRound(brush, { x: at.x - reach, y: y - reach, width: reach * 2, height: reach * 2 }, reach, night);
    paintArrow(brush, { x: at.x, y: y + way * reach * 0.1 }, reach * 0.75, way, changed);
  }
  write(brush, String(now), x, y, {
    font: displayFont(radius * 1.5),
    color: night,
    align: "center",
    maxWidth: radius * 1.8,
  });
}
