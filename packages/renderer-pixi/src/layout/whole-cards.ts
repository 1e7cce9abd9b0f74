import type { SeenCard } from "@walkers-wake/engine";
import { CARD_ASPECT, cardRect, HEADER, type Rect } from "../geometry.ts";
import { type Contents, MIN_CARD_WIDTH } from "./layout.ts";
import { apart, linesOf, type Placed, type Places, placeStack, stacked } from "./stacks.ts";

interface Row {
  readonly centre: number;
  readonly width: number;
  readonly gap: number;
  readonly top: number;
  /** The height of the band beneath, for notes. Without one, they go over the top of the picture. */
  readonly band: number;
}

function placeRow(stacks: Places, { centre, width, gap, top, band }: Row): Placed {
  const left = centre - (stacks.length * (width + gap) - gap) / 2;
  // A card that is pointed at grows only into the gaps, so that it hides nothing of its neighbours.
  const grown = Math.min(gap, width * 0.05);
  return stacks.flatMap((stack, index) => {
    const rect = cardRect(left + index * (width + gap), top, width);
    const raised = cardRect(rect.x - grown / 2, rect.y - grown * CARD_ASPECT, width + grown);
    const note = band
      ? { ...rect, y: rect.y + rect.height + 4, height: band - 4 }
      : { x: rect.x + 4, y: Math.round(rect.y + width * HEADER), width: rect.width - 8, height: width * 0.19 };
    return stack ? placeStack(stack, { rect, raised, note }) : [];
  });
}

/** A card gives up this share of its width for good, if it then need not shrink when one more comes. */
const GIVE = 0.03;

/** The width of the cards in a row that is not crowded. */
export function roomyWidth(area: Rect, gap: number): number {
  const most = Math.floor(area.height / CARD_ASPECT);
  const across = Math.ceil((area.width + gap) / (most + gap));
  const tighter = Math.floor((area.width + gap) / across - gap);
  return tighter >= Math.max(MIN_CARD_WIDTH, most * (1 - GIVE)) ? tighter : most;
}

/** One row of whole cards along the foot of `area`, with alike ones stacked if need be. Null if they will not go in. */
export function asRow(
  contents: Contents,
  cards: readonly SeenCard[],
  area: Rect,
  centre: number,
  gap: number,
  band = 0,
): Placed | null {
  for (const group of [apart, stacked]) {
    const stacks = group(cards, contents);
    const width = Math.floor(Math.min((area.width + gap) / stacks.length - gap, roomyWidth(area, gap)));
    if (width < MIN_CARD_WIDTH) continue;
    const reach = (stacks.length * (width + gap) - gap) / 2;
    const middle = Math.max(area.x + reach, Math.min(centre, area.x + area.width - reach));
    return placeRow(stacks, { centre: middle, width, gap, band, top: area.y + area.height - width * CARD_ASPECT });
  }
  return null;
}

/** Whole cards in rows, hazards above, if they all fit at a readable size. */
export function asGrid(contents: Contents, area: Rect, band: number): Placed | null {
  const { hazards, cards } = contents;
  const [gap, leading] = [12, 26];
  for (const group of [apart, stacked]) {
    for (let width = 250; width >= MIN_CARD_WIDTH; width -= 2) {
      const across = Math.floor((area.width + gap) / (width + gap));
      if (across < 3) continue;
      const above = linesOf(group(hazards, contents), across, contents);
      const below = linesOf(group(cards, contents), across, contents);
      const step = width * CARD_ASPECT + leading;
      const spare = area.height - (step + band) * Math.max(1, above.length) - step * Math.max(1, below.length);
      if (spare < 0) continue;
      const row = { centre: area.x + area.width / 2, width, gap };
      const [top, foot] = [area.y + leading + spare * 0.3, area.y + area.height - spare * 0.2 + leading * 0.7];
      return [
        ...above.flatMap((stacks, at) => placeRow(stacks, { ...row, band, top: top + at * (step + band) })),
        ...below.flatMap((stacks, at) => placeRow(stacks, { ...row, band: 0, top: foot - (below.length - at) * step })),
      ];
    }
  }
  return null;
}
