// What a card does when it is replayed. The rules and the card faces both read it.

import { walkEffect } from "../language/walk.ts";
import { rememberedFor } from "../model/remembered.ts";
import { kitOf } from "../model/rulebook.ts";
import { BY_RULES, type Card } from "../model/state.ts";
import type { Template } from "../model/template.ts";
import { holds, readAmount } from "../read/read.ts";
import type { Reader, Sight } from "../read/sight.ts";
import type { Measure } from "./rule.ts";
import type { Effect } from "./table.ts";

/** The effect to replay. A card that replays has none, or two of them would replay each other for ever. */
export const replayable = rememberedFor((template: Template): Effect | null =>
  template.kind !== "player" || [...walkEffect(template.effect)].some((step) => step.effect.kind === "Replay")
    ? null
    : template.effect,
);

/**
 * The HP that a card takes when it is replayed against the player: the progress that its text deals, counted now.
 * The player is one target with no tags: a sweep or a pick hits once, and an either/or takes its hardest branch.
 */
export function backlashOf(sight: Sight, card: Card): number {
  const reader: Reader = { cause: BY_RULES, self: card };
  const measure: Measure = {
    amount: (amount) => readAmount(sight, reader, amount),
    holds: (condition) => holds(sight, reader, condition),
    progress: (effect) => (effect && sight.rules.ruleFor(effect).progress?.(effect, measure)) ?? 0,
  };
  return measure.progress(replayable(kitOf(sight.rules, card).template) ?? undefined);
}
