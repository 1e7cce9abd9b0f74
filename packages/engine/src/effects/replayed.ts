// What a card does when it is replayed. The rules and the card faces both read it.

import { walkEffect } from "../language/walk.ts";
import { rememberedFor } from "../model/remembered.ts";
import { kitOf } from "../model/rulebook.ts";
import { BY_RULES, type Card } from "../model/state.ts";
import type { Template } from "../model/template.ts";
import { holds, readAmount } from "../read/read.ts";
import type { Reader, Sight } from "../read/sight.ts";
import { asCount } from "./kinds/scaled.ts";
import type { Effect } from "./table.ts";

/** The effect to replay. A card that replays has none, or two of them would replay each other for ever. */
export const replayable = rememberedFor((template: Template): Effect | null =>
  template.kind !== "player" || [...walkEffect(template.effect)].some((step) => step.effect.kind === "Replay")
    ? null
    : template.effect,
);

/** The player is one target with no tags: a sweep or a pick hits once, and an either/or takes its hardest branch. */
function progressIn(sight: Sight, reader: Reader, effect: Effect | undefined): number {
  const of = (inner: Effect | undefined): number => progressIn(sight, reader, inner);
  switch (effect?.kind) {
    case "DealProgress":
    case "DealProgressAll":
      return readAmount(sight, reader, effect.base);
    case "DealProgressScaled":
      return readAmount(sight, reader, asCount(effect));
    case "Hit":
      return readAmount(sight, reader, effect.amount);
    case "Sequence":
      return effect.steps.reduce((sum, step) => sum + of(step), 0);
    case "Modal":
      return Math.max(0, ...effect.branches.map(of));
    case "If":
      return of(holds(sight, reader, effect.when) ? effect.then : effect.else);
    case "With":
      return of(effect.do);
    default:
      return 0;
  }
}

/** The HP that a card takes when it is replayed against the player: the progress that its text deals, counted now. */
export function backlashOf(sight: Sight, card: Card): number {
  const effect = replayable(kitOf(sight.rules, card).template) ?? undefined;
  return progressIn(sight, { cause: BY_RULES, self: card }, effect);
}
