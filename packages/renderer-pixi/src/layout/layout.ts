import { type CardId, type SeenCard, templateOf, type World } from "@walkers-wake/engine";
import type { Point, Rect, Size } from "../geometry.ts";
import type { Sheet } from "../sheet.ts";
import type { Arena } from "./arena.ts";
import type { Token, TrayEntry } from "./tray.ts";

export type PileName = "world" | "draw" | "discard" | "played";

export interface Screen {
  readonly size: Size;
  /** Whether controls must be large enough for a finger. */
  readonly touch: boolean;
  /** Whether room is kept for a lesson's text. */
  readonly coached: boolean;
  /** How much larger than usual text is set. */
  readonly textScale: number;
}

/** A rect that is wider than it is tall holds the card as a strip. */
export interface Slot {
  readonly rect: Rect;
  /** Where the card is while it is pointed at. */
  readonly raised: Rect;
  /** Where a preview of what would happen to the card may be written, and hides none of its words. */
  readonly note: Rect;
  /** The alike cards that share this place, this one among them. The last lies on top. */
  readonly stack: readonly CardId[];
}

/** Where everything goes. The canvas and the DOM over it both follow this. */
export interface Layout {
  readonly size: Size;
  readonly shape: "wide" | "upright" | "sideways";
  /** The scale of the shape's design: 1 at 1440x900 when wide, and at 390x844 on a phone. */
  readonly unit: number;
  readonly slots: ReadonlyMap<CardId, Slot>;
  /** Where each two neighbours are tied together, in a row whose order matters. */
  readonly knots: readonly Point[];
  readonly piles: Readonly<Record<PileName, Rect>>;
  /** By the name of the resource. */
  readonly gauges: ReadonlyMap<string, Rect>;
  /** Whether gauges have room only for a number and a word. */
  readonly hasSmallGauges: boolean;
  readonly tray: readonly Token[];
  readonly title: Rect;
  readonly undo: Rect;
  readonly menu: Rect;
  /** The bar, which says what the game asks and what a move would do. */
  readonly prompt: Rect;
  /** On a phone the bar holds only words, and its buttons have places of their own. */
  readonly dock: Readonly<Record<"hint" | "inspect" | "confirm", Rect>> | null;
  /** The size of a note's type. */
  readonly noteSize: number;
  readonly endTurn: Rect;
  readonly coach: Rect;
  /** Null in a world with no boss. */
  readonly arena: Arena | null;
  /** A place in the open, where a passing card is shown. */
  readonly spotlight: Rect;
  /** A card that is let go above this line is played. One that is let go on a hazard always is. */
  readonly playLine: number;
  /** Whether it goes by what any card says, as strips and stacks do. */
  readonly readsFaces: boolean;
}

/** A layout as a shape makes it. */
export type Plan = Omit<Layout, "knots" | "readsFaces">;

/** What a shape has to place. */
export interface Contents {
  readonly world: World;
  readonly hazards: readonly SeenCard[];
  readonly cards: readonly SeenCard[];
  readonly gauges: readonly string[];
  /** Null in a lesson, which says all that there is to know. */
  readonly tray: readonly TrayEntry[] | null;
  /** Whether the tray may come to hold more than the world's rules. */
  readonly mayKeep: boolean;
  faceOf(card: SeenCard): Sheet;
  /** Whether its place in its row matters, so that it must lie alone, and next to its neighbours. */
  isOrdered(card: SeenCard): boolean;
}

/** Rules are still readable on a card of this width. */
export const MIN_CARD_WIDTH = 150;

/** The least height and width of anything that a finger must hit. */
export const TOUCH_TARGET = 44;

/** Type smaller than this is used only when nothing else will make words fit. */
export const LEGIBLE = 11;

export function isHazard(world: World, card: SeenCard): boolean {
  return card.templateId === null || templateOf(world, card.templateId).kind === "world";
}
