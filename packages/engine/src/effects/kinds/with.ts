import { OF_SHAPES } from "../../check/messages.ts";
import {
  type Amount,
  anyAmount,
  type Filter,
  filterSchema,
  PILES,
  type Pile,
  signedAmount,
  someAmount,
} from "../../language/amount.ts";
import { LIMITS } from "../../model/limits.ts";
import { where as those } from "../../model/lists.ts";
import { kitOf } from "../../model/rulebook.ts";
import type { Card, Question, Scope } from "../../model/state.ts";
import { matches, readAmount, readSigned } from "../../read/read.ts";
import { pileOf } from "../../read/sight.ts";
import { type Draft, emit, type Position, roll } from "../../rules/draft.ts";
import { idsOf, isConcealed, isHazard, snapshot } from "../../rules/hand.ts";
import { blind } from "../../rules/moments.ts";
import { pickPrompt, pickText } from "../../text/picks.ts";
import { z } from "../../zod.ts";
import { ask, isAnswerable } from "../ask.ts";
import { anyEffect } from "../nested.ts";
import { replayable } from "../replayed.ts";
import type { EffectRule } from "../rule.ts";
import { canAct, pushEffect } from "../step.ts";
import type { Effect } from "../table.ts";

export const PICKS = ["choose", "random", "oldest", "newest", "highest", "all"] as const;

export interface With {
  readonly kind: "With";
  readonly pick: (typeof PICKS)[number];
  readonly count?: Amount;
  /** The fewest that `choose` may take. */
  readonly min?: Amount;
  readonly in?: Pile;
  readonly where?: Filter;
  /** What `highest` goes by, with each card as `it`. */
  readonly by?: Amount;
  readonly do: Effect;
}

const schema = z
  .strictObject({
    kind: z.literal("With"),
    pick: z.enum(PICKS),
    count: someAmount.optional(),
    min: anyAmount.optional(),
    in: z.enum(PILES).optional(),
    where: filterSchema.optional(),
    by: signedAmount.optional(),
    get do(): z.ZodType<Effect> {
      return anyEffect();
    },
  })
  .refine(({ pick, by }) => (pick === "highest") === (by !== undefined), {
    path: ["by"],
    message: OF_SHAPES.highestBy,
  })
  .refine(({ pick, min }) => pick === "choose" || min === undefined, {
    path: ["min"],
    message: OF_SHAPES.minWithoutChoice,
  });

/** The player cannot pick a concealed hazard, though chance and the rules can. A replay passes over what it cannot replay. */
function candidates(position: Position, { pick, where, in: pile = "hand", do: each }: With, scope: Scope): Card[] {
  const isOpen = (card: Card): boolean =>
    each.kind === "Replay" && each.card !== "self"
      ? replayable(kitOf(position.rules, card).template) !== null
      : pick !== "choose" || !isConcealed(position, card, position.state.light);
  const cards = pileOf(position.state, pile);
  position.work += cards.length;
  if (position.work > LIMITS.work) return [];
  return those(cards, (card) => isOpen(card) && matches(position, scope, where, card));
}

function question(position: Position, effect: With, cards: readonly Card[], scope: Scope): Question {
  const { count = 1, min: fewest = count, in: pile = "hand" } = effect;
  const max = readAmount(position, scope, count);
  const asked = { options: idsOf(cards), min: Math.min(readAmount(position, scope, fewest), max, cards.length), max };
  if (pile !== "hand") return { kind: "pile", ...asked, pile };
  return { kind: cards.every((card) => isHazard(position, card)) ? "hazard" : "card", ...asked };
}

function picked(
  draft: Draft,
  { pick, count = 1, by = 0 }: With,
  cards: readonly Card[],
  scope: Scope,
): readonly Card[] {
  if (pick === "all") return cards;
  const most = readAmount(draft, scope, count);
  if (pick === "random") return roll(draft, "effectsStream", (random) => random.take(cards, most));
  if (pick === "newest") return cards.slice(Math.max(0, cards.length - most));
  // The sort is stable, so the oldest wins a tie, and `oldest` is `highest` by nothing.
  const ranked = cards.map((card) => ({ card, rank: readSigned(draft, { ...scope, it: card }, by) }));
  return ranked
    .sort((a, b) => b.rank - a.rank)
    .slice(0, most)
    .map(({ card }) => card);
}

/** The cards that a pick would take now, or null if that is up to the player or to chance. */
export function foreseenPicks(draft: Draft, effect: With, scope: Scope): readonly Card[] | null {
  if (effect.pick === "choose" || effect.pick === "random") return null;
  return picked(draft, effect, candidates(draft, effect, scope), scope);
}

function doToEach(draft: Draft, effect: With, cards: readonly Card[], scope: Scope): void {
  const isSweep = effect.pick === "all";
  const swept = isSweep && effect.do.kind === "Hit" ? cards.filter((card) => isHazard(draft, card)) : [];
  if (swept.length > 0) emit(draft, { type: "HazardsSwept", cause: scope.cause, cards: swept });
  for (const card of cards.toReversed()) {
    const it = (effect.in ?? "hand") === "hand" ? blind(draft, snapshot(draft, card)) : card;
    pushEffect(draft, effect.do, { ...scope, it, isSweep });
  }
}

export const withEffect: EffectRule<With> = {
  schema,
  nests: true,
  needsScope: true,
  progress: (effect, measure) => measure.progress(effect.do),
  canAct(position, effect, scope) {
    const cards = candidates(position, effect, scope);
    const takesAny = effect.pick === "all" || isAnswerable(question(position, effect, cards, scope));
    return takesAny && cards.some((it) => canAct(position, effect.do, { ...scope, it }));
  },
  resolve(draft, effect, step) {
    const cards = candidates(draft, effect, step);
    if (effect.pick === "choose") ask(draft, question(draft, effect, cards, step), step);
    else {
      const taken = new Set(picked(draft, effect, cards, step));
      doToEach(
        draft,
        effect,
        cards.filter((card) => taken.has(card)),
        step,
      );
    }
  },
  choice: {
    isAsked: ({ pick }) => pick === "choose",
    prompt: pickPrompt,
    answer(draft, effect, picks, choice) {
      const cards = pileOf(draft.state, effect.in ?? "hand").filter(({ id }) => picks.includes(id));
      doToEach(draft, effect, cards, choice);
    },
  },
  text: pickText,
};
