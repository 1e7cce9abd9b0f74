import { anyAmount } from "../../language/amount.ts";
import { isHook } from "../../model/hooks.ts";
import type { Card, Cause } from "../../model/state.ts";
import { type Draft, type Position, roll } from "../../rules/draft.ts";
import { discardFromHand, idsOf, unfrozenCards, unshielded } from "../../rules/hand.ts";
import { drawPlayerCards } from "../../rules/player-deck.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { ask, pickFrom } from "../ask.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("DiscardThenDraw"), player: anyAmount });
type DiscardThenDraw = z.output<typeof schema>;

function discardable(position: Position, cause: Cause): Card[] {
  return unshielded(position, unfrozenCards(position), "discard", cause);
}

function cycle(draft: Draft, count: number, ids: readonly number[], cause: Cause): void {
  discardFromHand(draft, ids, cause);
  drawPlayerCards(draft, count, cause);
}

/** In a hook it asks nothing: the card is a random one. */
export const discardThenDraw: EffectRule<DiscardThenDraw> = {
  schema,
  isOnHand: true,
  refills: ({ player }) => (player === 0 ? null : "hand"),
  canAct: (position, _, { cause }) => discardable(position, cause).length > 0,
  resolve(draft, { player }, step) {
    const { cause } = step;
    const cards = discardable(draft, cause);
    if (cause.kind !== "hook") ask(draft, pickFrom("card", cards, 1, 1), step);
    else if (cards.length > 0)
      cycle(draft, player, idsOf(roll(draft, "effectsStream", (random) => random.take(cards, 1))), cause);
  },
  choice: {
    keepsSecrets: true,
    prompt: () => line`choose a card to ${term("discard", "discard")}`,
    answer: (draft, { player }, picks, { cause }) => cycle(draft, player, picks, cause),
  },
  text: ({ player }, { field }) => [
    line`${term("discard", "discard 1")}${isHook(field) ? " at random" : ""} to ${term("draw", `draw ${player}`)}`,
  ],
};
