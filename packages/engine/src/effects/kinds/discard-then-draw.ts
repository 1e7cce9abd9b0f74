import { countField } from "../../model/fields.ts";
import type { Cause, Question } from "../../model/state.ts";
import { type Draft, roll } from "../../rules/draft.ts";
import { discardFromHand, idsOf, type Position, unfrozenCards } from "../../rules/hand.ts";
import { drawPlayerCards } from "../../rules/player-deck.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { ask, isAnswerable, pickFrom } from "../ask.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("DiscardThenDraw"), player: countField });
type DiscardThenDraw = z.output<typeof schema>;

function question(position: Position): Question {
  return pickFrom("card", unfrozenCards(position), 1, 1);
}

function cycle(draft: Draft, { player }: DiscardThenDraw, ids: readonly number[], cause: Cause): void {
  discardFromHand(draft, ids, cause);
  drawPlayerCards(draft, player, cause);
}

export const discardThenDraw: EffectRule<DiscardThenDraw> = {
  schema,
  canAct: (position) => isAnswerable(question(position)),
  resolve(draft, effect, cause) {
    if (cause.kind !== "hook") {
      ask(draft, question(draft), effect, cause);
      return;
    }
    const picked = roll(draft, "effectsStream", (random) => random.take(unfrozenCards(draft), 1));
    if (picked.length > 0) cycle(draft, effect, idsOf(picked), cause);
  },
  choice: {
    allowedInHooks: true,
    prompt: () => line`Choose a card to ${term("discard", "discard")}`,
    answer: (draft, effect, picks, { cause }) => cycle(draft, effect, picks, cause),
  },
  text: ({ player }, { hook }) => [
    line`${term("discard", "Discard 1")}${hook ? " at random" : ""} to ${term("draw", `draw ${player}`)}.`,
  ],
};
