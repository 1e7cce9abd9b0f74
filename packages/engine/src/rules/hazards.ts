import { type Strike, strikeAmount } from "../effects/strike.ts";
import { BY_RULES, bare, type Card, type CardId, type Cause, withCounters } from "../model/state.ts";
import type { Hook } from "../model/template.ts";
import { hazardOf } from "../model/world.ts";
import { type Draft, emit } from "./draft.ts";
import { findInHand, takeFromHand } from "./hand.ts";
import { drawPlayerCards } from "./player-deck.ts";
import { changeEnergy } from "./resources.ts";

/** Puts a hook on the stack, so that it resolves fully before the next step of whatever caused it. */
export function fireHook(draft: Draft, hazard: Card, hook: Exclude<Hook, "onHatch">, cause: Cause): void {
  const effect = hazardOf(draft.world, hazard)[hook];
  if (effect.kind === "None") return;
  const card = bare(hazard);
  emit(draft, { type: "HookFired", cause, card, hook });
  draft.stack.push({ kind: "effect", effect, cause: { kind: "hook", hook, card } });
}

/** Deals progress to a hazard, if it is still in hand. */
export function hit(draft: Draft, cardId: CardId, strike: Strike, cause: Cause): void {
  const target = findInHand(draft, cardId);
  if (!target) return;
  const template = hazardOf(draft.world, target);
  const amount = strikeAmount(strike, template);
  if (amount === 0) return;
  const total = (target.progress ?? 0) + amount;
  const progress = Math.min(template.cost, total);
  const card = withCounters(target, target.frozen, progress);
  emit(draft, { type: "ProgressDealt", cause, card, amount, progress });
  if (progress < template.cost) {
    draft.state.hand = draft.state.hand.with(draft.state.hand.indexOf(target), card);
    fireHook(draft, card, "onPartialClear", cause);
    return;
  }
  takeFromHand(draft, [cardId]);
  emit(draft, { type: "HazardCleared", cause, card: bare(card) });
  const { overflowEnergy, exactClearDraw } = draft.state.modifiers;
  if (total > template.cost) changeEnergy(draft, overflowEnergy, BY_RULES);
  else drawPlayerCards(draft, exactClearDraw, BY_RULES);
  fireHook(draft, card, "onCleared", cause);
}
