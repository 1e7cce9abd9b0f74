import { type Filter, filterSchema } from "../../language/amount.ts";
import { TWIN } from "../../language/powers.ts";
import { MAX_AMOUNT } from "../../model/limits.ts";
import type { Card, Cause, Scope } from "../../model/state.ts";
import { matches } from "../../read/read.ts";
import { marksOn } from "../../read/sight.ts";
import { twinOf } from "../../read/twins.ts";
import { type Draft, emit, type Position } from "../../rules/draft.ts";
import { withTwin } from "../../rules/marks.ts";
import { replaceCard } from "../../rules/zones.ts";
import { cardsText } from "../../text/filter-text.ts";
import { line } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("Pair"), where: filterSchema.optional() });
type Pair = z.output<typeof schema>;

const HAZARDS: Filter = { is: "hazard" };

function loneCards(position: Position, { where = HAZARDS }: Pair, scope: Scope): Card[] {
  const { hand } = position.state;
  position.work += hand.length;
  return hand.filter((card) => !twinOf(hand, card) && matches(position, scope, where, card));
}

/** They take the lowest number that no other card in hand bears. */
function link(draft: Draft, two: readonly Card[], cause: Cause): void {
  const taken = draft.state.hand.filter((card) => !two.includes(card)).map((card) => marksOn(card, TWIN));
  draft.work += taken.length;
  let number = 1;
  while (taken.includes(number)) number++;
  if (number > MAX_AMOUNT) return;
  const cards = two.map((card) => withTwin(card, number));
  for (const card of cards) replaceCard(draft, card);
  emit(draft, { type: "CardsPaired", cause, cards });
}

export const pair: EffectRule<Pair> = {
  schema,
  needsScope: true,
  canAct: (position, effect, scope) => loneCards(position, effect, scope).length > 1,
  resolve(draft, effect, step) {
    const lone = loneCards(draft, effect, step);
    for (let end = 2; end <= lone.length; end += 2) link(draft, lone.slice(end - 2, end), step.cause);
  },
  text: ({ where = HAZARDS }, context) => [
    line`pair up ${cardsText({ ...where, paired: false }, context, "card or hazard", true)}, oldest first`,
  ],
};
