import type { GameEvent } from "../model/events.ts";
import { depthOf } from "../model/keywords.ts";
import { mapped, sortedBy, where } from "../model/lists.ts";
import { rememberedFor } from "../model/remembered.ts";
import type { Card, CardId, Cause, Choice, Frame } from "../model/state.ts";
import { templateOf, type World } from "../model/world.ts";

/** A hazard whose face is unseen: only the Light that it would take to see it is known. */
export interface ConcealedCard {
  readonly id: CardId;
  readonly templateId: null;
  readonly depth: number;
  readonly frozen?: number;
  /** They lie on its back. */
  readonly marks?: Card["marks"];
}

export type SeenCard = Card | ConcealedCard;
export type SeenEvent = GameEvent<SeenCard>;

/**
 * A face-down hazard in a list of the deck: its template id or, if it can be concealed, its depth.
 * Named, such a card could be told from its absence once it was drawn.
 */
export type DeckEntry = string | number;

export const deckEntry = (world: World, templateId: string): DeckEntry =>
  depthOf(templateOf(world, templateId)) || templateId;

export const sortEntries = (entries: readonly DeckEntry[]): DeckEntry[] =>
  entries.toSorted((a, b) => {
    if (typeof a !== typeof b) return typeof a === "string" ? -1 : 1;
    return a === b ? 0 : a < b ? -1 : 1;
  });

interface Listed {
  readonly entry: DeckEntry;
  /** Among the entries of all its world's templates. Numbers sort much faster than names. */
  readonly place: number;
}

const listingOf = rememberedFor((world: World): Readonly<Record<string, Listed>> => {
  const ids = Object.keys(world.templates);
  const places = new Map(sortEntries(ids.map((id) => deckEntry(world, id))).map((entry, place) => [entry, place]));
  const listed = (entry: DeckEntry): Listed => ({ entry, place: places.get(entry) as number });
  return Object.fromEntries(ids.map((id) => [id, listed(deckEntry(world, id))]));
});

/** A face-down deck as the player may list it. */
export const seeDeck = (deck: readonly string[], world: World): DeckEntry[] => {
  const listing = listingOf(world);
  const listed = mapped(deck, (templateId) => listing[templateId] as Listed);
  return mapped(
    sortedBy(listed, ({ place }) => place),
    ({ entry }) => entry,
  );
};

export const sortCards = (cards: readonly Card[]): Card[] => sortedBy(cards, ({ id }) => id);

export const conceal = ({ id, frozen, marks }: SeenCard, depth: number): ConcealedCard => {
  if (!frozen && !marks) return { id, templateId: null, depth };
  return { id, templateId: null, depth, ...(frozen && { frozen }), ...(marks && { marks }) };
};

export const seeCard = (world: World, light: number, card: Card): SeenCard => {
  const depth = card.id < 0 ? 0 : depthOf(templateOf(world, card.templateId));
  return depth <= light ? card : conceal(card, depth);
};

export const seeCause = (world: World, light: number, cause: Cause): Cause<SeenCard> =>
  cause.kind === "hook" ? { ...cause, card: seeCard(world, light, cause.card) } : cause;

const isHidden = (world: World, light: number, cause: Cause): boolean =>
  cause.kind === "hook" && seeCard(world, light, cause.card).templateId === null;

/** What a concealed hazard has still to do is as unseen as its face. */
export const seeStack = (world: World, light: number, stack: readonly Frame[]): Frame[] =>
  where(stack, (frame) => !("cause" in frame && isHidden(world, light, frame.cause)));

export const seeChoice = (world: World, light: number, choice: Choice): Choice<SeenCard> => {
  if (!isHidden(world, light, choice.cause)) return choice;
  // A concealed hazard's hook can ask only for a boon. The offer is shown, but its pool's name could tell whose it is.
  const effect = {
    kind: "OfferBoon",
    setId: "?",
    offeredCount: choice.options.length,
    chooseCount: choice.max,
  } as const;
  const { kind, options, min, max, offer } = choice;
  return { kind, options, min, max, ...(offer && { offer }), effect, cause: seeCause(world, light, choice.cause) };
};
