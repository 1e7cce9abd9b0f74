import type { CardId, SeenCard } from "@walkers-wake/engine";
import { CARD_ASPECT, cardRect, type Rect } from "../geometry.ts";
import { type Contents, MIN_CARD_WIDTH, type Slot, TOUCH_TARGET } from "./layout.ts";
import { columns, rows } from "./split.ts";

/** Hazards have more to say, so their strips are taller by this much. */
const HAZARD_WEIGHT = 1.4;
const GAP = 3;

type Placed = [CardId, Slot][];

function slotAt({ id }: SeenCard, rect: Rect): [CardId, Slot] {
  return [id, { rect, exposed: rect, raised: rect }];
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Whole cards in rows, hazards above, if they all fit at a readable size. */
export function asGrid({ hazards, cards }: Contents, area: Rect): Placed | null {
  const gap = 12;
  for (let width = 250; width >= MIN_CARD_WIDTH; width -= 2) {
    const across = Math.floor((area.width + gap) / (width + gap));
    const lines = [...chunks(hazards, across), ...chunks(cards, across)];
    const step = width * CARD_ASPECT + gap * 2;
    if (across < 3 || step * Math.max(2, lines.length) > area.height) continue;
    const [above, spare] = [Math.ceil(hazards.length / across), area.height - step * lines.length];
    return lines.flatMap((line, row) => {
      const left = area.x + (area.width + gap - line.length * (width + gap)) / 2;
      const top = area.y + row * step + spare * (row < above ? 0.3 : 0.8);
      return line.map((card, index) => slotAt(card, cardRect(left + index * (width + gap), top, width)));
    });
  }
  return null;
}

/** One column. Where there is room to spare, hazards keep to the top and cards to the bottom, near the thumb. */
function stack(hazards: readonly SeenCard[], cards: readonly SeenCard[], area: Rect, tallest: number): Placed {
  const count = hazards.length + cards.length;
  const room = area.height - GAP * count;
  const even = room / count;
  const weighted = Math.min(tallest, room / (hazards.length * HAZARD_WEIGHT + cards.length));
  const cardHeight = Math.min(even, Math.max(weighted, TOUCH_TARGET + 1));
  const hazardHeight = Math.min(
    tallest * HAZARD_WEIGHT,
    (room - cardHeight * cards.length) / Math.max(1, hazards.length),
  );
  const spare = Math.max(0, room - cardHeight * cards.length - hazardHeight * hazards.length);
  const rects = rows(area, [...hazards.map(() => hazardHeight), spare, ...cards.map(() => cardHeight)], GAP).toSpliced(
    hazards.length,
    1,
  );
  return [...hazards, ...cards].map((card, index) => slotAt(card, rects[index] as Rect));
}

/** Every card as a strip with its rules, in as many columns as it takes to keep each tall enough to touch. */
export function asStrips({ hazards, cards }: Contents, area: Rect, fewestColumns: number, tallest: number): Placed {
  const all = [...hazards, ...cards];
  const most = Math.max(1, Math.floor(area.height / (TOUCH_TARGET + 1 + GAP)));
  const count = Math.max(fewestColumns, Math.ceil(all.length / most));
  const isApart = count === 2 && fewestColumns === 2 && Math.max(hazards.length, cards.length) <= 5;
  const groups = isApart ? [hazards, cards] : chunks(all, Math.max(1, Math.ceil(all.length / count)));
  const lanes = columns(area, Array<number>(count).fill(1), GAP * 2);
  return groups.flatMap((group, index) => {
    const [upper, lower] = [hazards, cards].map((kind) => group.filter((card) => kind.includes(card))) as [
      SeenCard[],
      SeenCard[],
    ];
    return group.length === 0 ? [] : stack(upper, lower, lanes[index] as Rect, tallest);
  });
}
