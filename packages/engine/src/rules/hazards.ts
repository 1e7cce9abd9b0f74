import type { Strike } from "../effects/strike.ts";
import type { Effect } from "../effects/table.ts";
import type { Hook } from "../model/hooks.ts";
import { replaced } from "../model/lists.ts";
import { kitOf } from "../model/rulebook.ts";
import {
  BY_RULES,
  bare,
  type Card,
  type CardId,
  type Cause,
  type Scope,
  type Snapshot,
  withCounters,
} from "../model/state.ts";
import type { HazardTemplate } from "../model/template.ts";
import { hazardOf } from "../model/world.ts";
import { costOf, hitOn } from "../read/numbers.ts";
import { isForbidden } from "../read/read.ts";
import { sourceOf } from "../read/sight.ts";
import { type Draft, emit } from "./draft.ts";
import { findInHand, happenTo, isConcealed, isHazard, snapshot, takeOne } from "./hand.ts";
import { happen } from "./moments.ts";
import { replaceCard } from "./zones.ts";

/** A hazard as it is in hand, or as it was when it left. */
type Hazard = Card & Snapshot;

export function isSilenced(draft: Draft, hazard: Hazard): boolean {
  return draft.rules.altered.hooks && isForbidden(draft, "hooks", hazard);
}

/** Puts a hook on the stack, so that it resolves fully before the next step of whatever caused it. It is never early. */
export function pushHook({ rules, stack }: Draft, hazard: Hazard, hook: Hook, effect: Effect): void {
  const cause: Cause = { kind: "hook", hook, card: bare(hazard) };
  stack.push(rules.isPlain ? { kind: "effect", effect, cause } : { kind: "effect", effect, cause, self: hazard });
}

function announce(draft: Draft, hazard: Hazard, hook: Hook, effect: Effect, cause: Cause): void {
  if (effect.kind === "None" || isSilenced(draft, hazard)) return;
  emit(draft, { type: "HookFired", cause, card: bare(hazard), hook });
  pushHook(draft, hazard.order || draft.rules.isPlain ? hazard : snapshot(draft, hazard), hook, effect);
}

export function fireHook(draft: Draft, hazard: Hazard, hook: Exclude<Hook, "onHatch" | "intent">, cause: Cause): void {
  announce(draft, hazard, hook, (kitOf(draft.rules, hazard).template as HazardTemplate)[hook], cause);
}

/** It does its next intent, and turns to the one after. A silenced one only turns. */
export function fireIntent(draft: Draft, hazard: Card): void {
  const { intents = [] } = hazardOf(draft.world, hazard);
  const { intent: due = 0, ...rest } = hazard;
  const effect = intents[due];
  if (!effect) return;
  announce(draft, hazard, "intent", effect, BY_RULES);
  if (intents.length === 1) return;
  const card = due + 1 < intents.length ? { ...rest, intent: due + 1 } : rest;
  replaceCard(draft, card);
  emit(draft, { type: "IntentChanged", cause: BY_RULES, card });
}

/** Discards a hazard from the hand, with its hook. The caller has spent the discard, if one is spent. */
export function discardHazard(draft: Draft, hazard: Card, cause: Cause): void {
  const was = snapshot(draft, hazard);
  const card = takeOne(draft, hazard);
  emit(draft, { type: "HazardDiscarded", cause, card, discardsLeft: draft.state.discardsLeft });
  happenTo(draft, "discard", [was], cause);
  fireHook(draft, was, "onDiscarded", cause);
}

/** Deals progress to a hazard, if it is still in hand and has not turned into a card. */
export function hit(draft: Draft, cardId: CardId, strike: Strike, scope: Scope): void {
  const { rules, state } = draft;
  const { cause } = scope;
  const target = findInHand(draft, cardId);
  if (!target || !isHazard(draft, target)) return;
  const from = sourceOf(draft, scope);
  const amount = hitOn(draft, target, strike, from);
  // A bonus goes by a tag, so a trigger is told of a hit on a concealed hazard as if there were none.
  const told =
    rules.heard.hit && isConcealed(draft, target, state.light)
      ? hitOn(draft, target, { base: strike.base }, from)
      : amount;
  if (amount === 0) return;
  const cost = costOf(draft, target);
  const total = (target.progress ?? 0) + amount;
  const progress = Math.min(cost, total);
  const card = withCounters(target, target.frozen, progress);
  const was = snapshot(draft, card);
  emit(
    draft,
    rules.altered.cost
      ? { type: "ProgressDealt", cause, card, amount, progress, cost }
      : { type: "ProgressDealt", cause, card, amount, progress },
  );
  const isCleared = progress === cost;
  if (!isCleared || !rules.isPlain) state.hand = replaced(state.hand, state.hand.indexOf(target), card);
  if (isCleared) emit(draft, { type: "HazardCleared", cause, card: takeOne(draft, card) });
  if (rules.heard.hit && told > 0) happen(draft, "hit", { from, it: was, that: told });
  if (rules.heard.clear && isCleared) happen(draft, "clear", { from, it: was, that: total - cost });
  fireHook(draft, was, isCleared ? "onCleared" : "onPartialClear", cause);
}
