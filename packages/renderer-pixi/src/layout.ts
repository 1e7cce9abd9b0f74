import { type CardId, gaugesOf, type PlayerView, type SeenCard, templateOf, type World } from "@walkers-wake/engine";
import { CARD_ASPECT, cardRect, clamp, type Rect, type Size } from "./geometry.ts";

export type PileName = "world" | "draw" | "discard" | "played";
export type GaugeName = "hp" | "energy" | "heat" | "light" | "brace" | "snatch";

export interface Slot {
  readonly rect: Rect;
  /** The part that the next card leaves uncovered. */
  readonly exposed: Rect;
}

/** Where everything goes. The canvas and the DOM buttons over it both follow this. */
export interface Layout {
  readonly size: Size;
  /** 1 in a 1440x900 window. */
  readonly unit: number;
  readonly slots: ReadonlyMap<CardId, Slot>;
  readonly piles: Readonly<Record<PileName, Rect>>;
  readonly gauges: ReadonlyMap<GaugeName, Rect>;
  readonly title: Rect;
  readonly menu: Rect;
  readonly prompt: Rect;
  readonly endTurn: Rect;
  /** A card that is let go above this line is played. */
  readonly playLine: number;
}

/** Rules are still readable at this width, so a crowded row overlaps instead of shrinking further. */
export const MIN_CARD_WIDTH = 150;

const GAUGE_WIDTHS: Readonly<Record<GaugeName, number>> = {
  hp: 272,
  energy: 170,
  heat: 186,
  light: 160,
  brace: 160,
  snatch: 170,
};

export function isHazard(world: World, card: SeenCard): boolean {
  return card.templateId === null || templateOf(world, card.templateId).kind === "world";
}

interface Row {
  readonly left: number;
  readonly right: number;
  readonly centre: number;
  readonly cardWidth: number;
  readonly gap: number;
  top(cardHeight: number): number;
}

function spread(cards: readonly SeenCard[], { left, right, centre, cardWidth, gap, top }: Row): [CardId, Slot][] {
  const room = right - left;
  const gaps = cards.length - 1;
  const width = Math.floor(clamp((room - gap * gaps) / cards.length, Math.min(MIN_CARD_WIDTH, cardWidth), cardWidth));
  const step = Math.min(width + gap, (room - width) / Math.max(1, gaps));
  const span = width + step * gaps;
  const start = clamp(centre - span / 2, left, right - span);
  return cards.map((card, index) => {
    const rect = cardRect(start + step * index, top(width * CARD_ASPECT), width);
    const next = index === gaps ? Number.POSITIVE_INFINITY : Math.round(start + step * (index + 1));
    return [card.id, { rect, exposed: { ...rect, width: Math.min(width, next - rect.x) } }];
  });
}

const shownGauges = new WeakMap<World, readonly GaugeName[]>();

/** The snatch gauge always has its place, and is drawn only while a snatch is queued. */
function gaugeNames(world: World): readonly GaugeName[] {
  const known = shownGauges.get(world);
  if (known) return known;
  const used = gaugesOf(world);
  const names: GaugeName[] = [
    "hp",
    "energy",
    ...(["heat", "light", "brace"] as const).filter((name) => used[name]),
    "snatch",
  ];
  shownGauges.set(world, names);
  return names;
}

function placeGauges(names: readonly GaugeName[], band: Rect): Map<GaugeName, Rect> {
  const total = names.reduce((sum, name) => sum + GAUGE_WIDTHS[name], 0);
  const scale = Math.min(band.height / 56, band.width / total);
  let { x } = band;
  return new Map(
    names.map((name) => {
      const rect = { x: Math.round(x), y: band.y, width: GAUGE_WIDTHS[name] * scale, height: 56 * scale };
      x += rect.width;
      return [name, rect];
    }),
  );
}

export function layoutTable(world: World, view: Pick<PlayerView, "hand">, size: Size): Layout {
  const unit = Math.min(size.width / 1440, size.height / 900);
  const u = (length: number): number => Math.round(length * unit);
  // On a very wide window the sides stay within reach.
  const left = Math.max(u(36), Math.round(size.width / 2) - u(900));
  const right = size.width - left;
  const centre = size.width / 2;
  const floor = size.height - u(40);
  const slack = size.height - u(900);
  const hazardTop = u(112) + Math.round(slack * 0.4);
  const handBand = { left: left + u(204), right: right - u(222) };
  const promptTop = hazardTop + u(384) + Math.round(slack * 0.3);

  const hazards = spread(
    view.hand.filter((card) => isHazard(world, card)),
    {
      left: left + u(146),
      right,
      centre,
      cardWidth: u(262),
      gap: u(20),
      top: () => hazardTop,
    },
  );
  const cards = spread(
    view.hand.filter((card) => !isHazard(world, card)),
    {
      ...handBand,
      centre,
      cardWidth: u(216),
      gap: u(14),
      top: (height) => floor - height,
    },
  );
  return {
    size,
    unit,
    slots: new Map([...hazards, ...cards]),
    piles: {
      world: cardRect(left, hazardTop, u(120)),
      draw: cardRect(left, floor - u(134), u(84)),
      discard: cardRect(left + u(100), floor - u(134), u(84)),
      played: cardRect(right - u(174), floor - u(352), u(150)),
    },
    gauges: placeGauges(gaugeNames(world), { x: left, y: u(14), width: right - left - u(400), height: u(56) }),
    title: { x: right - u(460), y: u(12), width: u(460), height: u(56) },
    menu: { x: right - u(400), y: u(72), width: u(400), height: u(30) },
    prompt: { x: handBand.left, y: promptTop, width: handBand.right - handBand.left, height: u(50) },
    endTurn: { x: right - u(198), y: floor - u(108), width: u(198), height: u(108) },
    playLine: floor - u(290),
  };
}
