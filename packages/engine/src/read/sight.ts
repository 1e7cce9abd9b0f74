import type { Pile, Subject } from "../language/amount.ts";
import type { Source } from "../language/powers.ts";
import { joined, own } from "../model/lists.ts";
import { kitBy, kitOf, type Rulebook } from "../model/rulebook.ts";
import type { Card, CardId, Cause, OpenFacts, Scope, Snapshot } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { conceal, type SeenCard, sortCards } from "../view/seen.ts";

/** What a count, a filter or a change can read. A state and a view both have it, and it reads alike in both. */
export interface Readable extends OpenFacts {
  readonly hand: readonly SeenCard[];
  readonly playerDraw: readonly Card[];
}

/** One look at a position. `work` counts the cards that it has tested, so that no text can take for ever to read. */
export interface Sight {
  readonly world: World;
  readonly rules: Rulebook;
  readonly state: Readable;
  work: number;
}

/** Who is reading. */
export interface Reader extends Omit<Scope, "cause"> {
  readonly cause: Cause<SeenCard>;
  /** A change reads costs as they are printed, so that none can depend on itself. */
  readonly isUnchanged?: boolean;
  /** The released scaled effects count the tags on concealed faces. */
  readonly seesAll?: boolean;
}

/** A card as a reader may know it. Only a concealed hazard's own hook reads its face. */
export const see = ({ rules, state }: Sight, { cause, seesAll }: Reader, card: SeenCard): SeenCard => {
  if (card.templateId === null || seesAll || (cause.kind === "hook" && cause.card.id === card.id)) return card;
  const { depth } = kitBy(rules, card.id, card.templateId);
  return depth > state.light ? conceal(card, depth) : card;
};

/** A pile's cards, oldest first. The draw pile goes by id, so that nothing can tell its order. */
export const pileOf = <S extends Readable>(state: S, pile: Pile): S["hand"] | readonly Card[] => {
  if (pile === "draw") return sortCards(joined(state.playerTop, state.playerDraw));
  return pile === "discard" ? state.playerDiscard : state[pile];
};

/** A card of the hand, or a keepsake. */
export const present = <C extends SeenCard>(
  state: Readable & { hand: readonly C[] },
  id: CardId,
): C | Card | undefined => {
  for (const card of state.hand as readonly C[]) if (card.id === id) return card;
  for (const card of state.keepsakes) if (card.id === id) return card;
  return undefined;
};

/** `self` or `it`: as it is now or, if it has left the hand, as it was then. */
export const subjectOf = (sight: Sight, reader: Reader, which: Subject): Snapshot | undefined => {
  const { state } = sight;
  const { cause } = reader;
  const known: Snapshot | undefined =
    which === "it" ? reader.it : (reader.self ?? ("card" in cause ? cause.card : undefined));
  if (!known) return undefined;
  const here = present<SeenCard>(state, known.id);
  if (here || known.order) return here ?? known;
  const piles = [state.playerDiscard, state.playerDraw, state.playerTop, state.played, state.held, state.destroyed];
  for (const pile of piles) sight.work += pile.length;
  for (const pile of piles) for (const card of pile) if (card.id === known.id) return card;
  return known;
};

export const marksOn = (card: SeenCard | undefined, name: string): number =>
  (card?.marks && own(card.marks, name)) || 0;

export const isHazardSeen = ({ rules }: Sight, card: SeenCard): boolean =>
  card.templateId === null || kitBy(rules, card.id, card.templateId).isHazard;

/** A trigger speaks for its host: a hazard's as a hook, a card's as that card, and a keepsake's as the rules. */
export const sourceOf = (sight: Sight, { cause, isSweep }: Pick<Reader, "cause" | "isSweep">): Source => {
  if (isSweep) return "sweep";
  if (cause.kind === "card") return "card";
  if (cause.kind === "player") return "discard";
  if (cause.kind === "hook") return cause.hook === "onDiscarded" ? "discard" : "hook";
  if (cause.kind !== "trigger") return "rules";
  const { card } = cause;
  if (isHazardSeen(sight, card)) return "hook";
  return kitOf(sight.rules, card as Card).isPlayer ? "card" : "rules";
};
