import type { CardId, SeenCard } from "@walkers-wake/engine";
import { CARD_ASPECT, cardAround, cardRect, clamp, type Rect } from "../geometry.ts";
import {
  type Contents,
  type GaugeName,
  type Layout,
  MIN_CARD_WIDTH,
  type Screen,
  type Slot,
  TOUCH_TARGET,
} from "./layout.ts";
import { columns } from "./split.ts";

const GAUGE_WIDTHS: Readonly<Record<GaugeName, number>> = {
  hp: 272,
  energy: 170,
  heat: 186,
  light: 160,
  brace: 160,
  snatch: 170,
};

interface Row {
  readonly left: number;
  readonly right: number;
  readonly centre: number;
  readonly cardWidth: number;
  readonly gap: number;
  top(cardHeight: number): number;
}

/** A crowded row overlaps instead of shrinking past what can be read. */
function spread(cards: readonly SeenCard[], { left, right, centre, cardWidth, gap, top }: Row): [CardId, Slot][] {
  const room = right - left;
  const gaps = cards.length - 1;
  const width = Math.floor(clamp((room - gap * gaps) / cards.length, Math.min(MIN_CARD_WIDTH, cardWidth), cardWidth));
  const step = Math.min(width + gap, (room - width) / Math.max(1, gaps));
  const span = width + step * gaps;
  const start = clamp(centre - span / 2, left, right - span);
  const large = Math.max(cardWidth * 1.06, 190);
  return cards.map((card, index) => {
    const rect = cardRect(start + step * index, top(width * CARD_ASPECT), width);
    const next = index === gaps ? Number.POSITIVE_INFINITY : Math.round(start + step * (index + 1));
    const raised = cardRect(
      rect.x + (width - large) / 2,
      Math.max(4, rect.y + rect.height - large * CARD_ASPECT),
      large,
    );
    return [card.id, { rect, exposed: { ...rect, width: Math.min(width, next - rect.x) }, raised }];
  });
}

function placeGauges(names: readonly GaugeName[], band: Rect): Map<GaugeName, Rect> {
  const widths = names.map((name) => GAUGE_WIDTHS[name]);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const scale = Math.min(band.height / 56, band.width / total);
  const rects = columns({ ...band, width: total * scale, height: 56 * scale }, widths, 0);
  return new Map(names.map((name, index) => [name, rects[index] as Rect]));
}

/** Desktops, and tablets on their side: a row of hazards above a row of cards. */
export function layoutWide({ hazards, cards, gauges }: Contents, { size, touch }: Screen): Layout {
  const unit = Math.min(size.width / 1440, size.height / 900);
  const u = (length: number): number => Math.round(length * unit);
  // On a very wide window the sides stay within reach.
  const left = Math.max(u(36), Math.round(size.width / 2) - u(900));
  const right = size.width - left;
  const centre = size.width / 2;
  const floor = size.height - u(40);
  const slack = size.height - u(900);
  const control = touch ? TOUCH_TARGET : Math.max(24, u(30));
  const hazardTop = Math.max(u(112) + Math.round(slack * 0.4), u(76) + control);
  const band = { left: left + u(204), right: right - u(222) };
  const promptTop = hazardTop + u(touch ? 350 : 384) + Math.round(slack * 0.3);
  const [undo, menu] = columns({ x: right - u(520), y: u(72), width: u(520), height: control }, [1, 4.2], u(8));
  return {
    size,
    shape: "wide",
    unit,
    slots: new Map([
      ...spread(hazards, { left: left + u(146), right, centre, cardWidth: u(262), gap: u(20), top: () => hazardTop }),
      ...spread(cards, { ...band, centre, cardWidth: u(216), gap: u(14), top: (height) => floor - height }),
    ]),
    piles: {
      world: cardRect(left, hazardTop, u(120)),
      draw: cardRect(left, floor - u(134), u(84)),
      discard: cardRect(left + u(100), floor - u(134), u(84)),
      played: cardRect(right - u(156), floor - u(358), u(114)),
    },
    gauges: placeGauges(gauges, { x: left, y: u(14), width: right - left - u(400), height: u(56) }),
    title: { x: right - u(460), y: u(12), width: u(460), height: u(56) },
    undo,
    menu,
    prompt: { x: band.left, y: promptTop, width: band.right - band.left, height: touch ? 60 : u(56) },
    endTurn: { x: right - u(206), y: floor - u(170), width: u(206), height: u(170) },
    coach: { x: left - u(16), y: hazardTop + u(204), width: u(240), height: floor - u(146) - hazardTop - u(204) },
    spotlight: cardAround({ x: centre, y: promptTop + u(30) }, Math.max(MIN_CARD_WIDTH, u(210))),
    playLine: floor - u(290),
  };
}
