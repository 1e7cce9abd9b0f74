import {
  type Card,
  cardText,
  liveFace,
  lockedTurns,
  type PlayerView,
  pairOf,
  rememberedFor,
  type SeenCard,
  TWIN,
  type World,
} from "@walkers-wake/engine";
import { pairSign } from "./pairs.ts";
import { bareSheet, keyed, type Sheet, sheetOf } from "./sheet.ts";
import { WORDS } from "./text/words.ts";

/** A card as it is printed. */
export function faceOf(card: SeenCard): string | number {
  return card.templateId === null ? card.depth : card.templateId;
}

/** The templates that count and replay nothing. */
const uncountingIn = rememberedFor((world: World): ReadonlySet<string> => {
  const counts = (id: string): boolean => {
    let isAsked = false;
    const now = (): null => {
      isAsked = true;
      return null;
    };
    cardText(world, id, { now, replays: now });
    return isAsked;
  };
  return new Set(Object.keys(world.templates).filter((id) => !counts(id)));
});

/** Whether anything on the table may change a number: the world's rules, a keepsake, a card in hand or a mark on one. */
const hasChanges = rememberedFor((world: World) =>
  rememberedFor(({ modifiers, keepsakes, hand }: PlayerView): boolean => {
    const hosts = [...keepsakes, ...hand].flatMap(({ templateId, marks = {} }) => [
      world.templates[templateId ?? ""],
      ...Object.keys(marks).map((name) => world.marks?.[name]),
    ]);
    return [world.rules, ...modifiers.keepsakes, ...hosts].some((host) => host?.changes?.length);
  }),
);

function isAsPrinted(world: World, view: PlayerView, card: Card): boolean {
  return card.id >= 0 && !card.intent && uncountingIn(world).has(card.templateId) && !hasChanges(world)(view);
}

/** A Blessing or, by its tag, the Omen of a depth. Only the game brings these, so no mod's tag is among them. */
function broughtSheet({ modifiers }: PlayerView, { id, templateId }: SeenCard): Sheet {
  const keywords = modifiers.keepsakes[-id - 1]?.keywords ?? [];
  if (keywords.length === 0) return bareSheet(templateId ?? "", { traits: [WORDS.blessing], sort: "blessing" });
  return bareSheet(templateId ?? "", { traits: keywords, ...(keywords.includes("Omen") && { sort: "omen" }) });
}

function read(world: World, view: PlayerView, card: SeenCard): Sheet {
  const marks = Object.entries(card.marks ?? {}).filter(([name]) => name !== TWIN);
  const print = card.id < 0 ? broughtSheet(view, card) : sheetOf(world, faceOf(card));
  const live = card.templateId === null || isAsPrinted(world, view, card) ? {} : liveFace(world, view, card);
  return keyed({ ...print, ...live, marks, pair: pairSign(pairOf(view.hand, card)) });
}

const faces = new WeakMap<PlayerView, WeakMap<SeenCard, Sheet>>();

/** One copy of a card, or a keepsake, as it stands in a view. One that can only read as it is printed costs nothing. */
export function faceNow(world: World, view: PlayerView, card: SeenCard): Sheet {
  if (!card.marks && (card.templateId === null || isAsPrinted(world, view, card))) return sheetOf(world, faceOf(card));
  const known = faces.get(view) ?? new WeakMap<SeenCard, Sheet>();
  const sheet = known.get(card) ?? read(world, view, card);
  faces.set(view, known.set(card, sheet));
  return sheet;
}

/** The numbers on a card's badges. */
export interface Counters {
  readonly progress: number;
  readonly timer: number;
  /** The player's turns for which it stays frozen. */
  readonly frost: number;
  /** How many alike cards it stands for. */
  readonly copies: number;
}

export const NO_COUNTERS: Counters = { progress: 0, timer: 0, frost: 0, copies: 1 };

export function countersOf(card: SeenCard, betweenTurns: boolean, copies: number): Counters {
  const { progress = 0, timer = 0 } = card.templateId === null ? {} : card;
  return { progress, timer, frost: lockedTurns(card.frozen ?? 0, betweenTurns), copies };
}
