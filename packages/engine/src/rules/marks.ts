import { TWIN } from "../language/powers.ts";
import { MAX_AMOUNT } from "../model/limits.ts";
import { joined } from "../model/lists.ts";
import { kitBy } from "../model/rulebook.ts";
import { BY_RULES, bare, type Card, type Cause, withCounters, withMarks } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { marksOn } from "../read/sight.ts";
import { type Draft, emit, type Position } from "./draft.ts";
import { replaceCard } from "./zones.ts";

/** A card as it enters the hand, or a keepsake as it is gained: with a full timer, and at least its own marks. */
export const onEntering = ({ rules }: Position, card: Card): Card => {
  const { timer, marks } = kitBy(rules, card.id, card.templateId);
  const timed = timer > 0 ? withCounters(card, card.frozen, card.progress, timer) : card;
  if (!marks) return timed;
  const borne = { ...card.marks };
  for (const [name, count] of marks) borne[name] = Math.max(count, marksOn(card, name));
  return withMarks(timed, borne);
};

type Marks = NonNullable<Card["marks"]>;

const staying = (world: World, marks: Marks): Marks =>
  Object.fromEntries(Object.entries(marks).filter(([name]) => world.marks?.[name]?.stays));

/** A card as it is outside the hand: with only those marks that stay. */
export const onLeaving = ({ world }: Position, card: Card): Card => {
  // The game's own marks never stay.
  if (!world.marks || !card.marks) return bare(card);
  return withMarks(bare(card), staying(world, card.marks));
};

/** A card as one of the pair with this number. Most bear no other mark, and sorting marks is slow. */
export const withTwin = (card: Card, pair: number): Card => {
  if (card.marks) return withMarks(card, { ...card.marks, [TWIN]: pair });
  return withCounters({ ...card, marks: { [TWIN]: pair } }, card.frozen, card.progress);
};

export const addMark = (draft: Draft, held: Card, mark: string, by: number, cause: Cause): void => {
  const before = marksOn(held, mark);
  const count = Math.max(0, Math.min(MAX_AMOUNT, before + by));
  if (count === before) return;
  const card = withMarks(held, held.marks ? { ...held.marks, [mark]: count } : { [mark]: count });
  replaceCard(draft, card);
  emit(draft, { type: "MarkChanged", cause, card, mark, count, delta: count - before });
};

/** Step 3, for the marks that are on a keepsake or a card in hand. */
export const driftMarks = (draft: Draft): void => {
  const { rules, state } = draft;
  for (const { name, eachTurn } of rules.driftingMarks)
    for (const card of joined(state.keepsakes, state.hand))
      if (marksOn(card, name) > 0) addMark(draft, card, name, eachTurn, BY_RULES);
};
