import { type Compiled, compiledOf } from "../effects/compiled.ts";
import type { Strike } from "../effects/strike.ts";
import type { Hook } from "../model/hooks.ts";
import { replaced } from "../model/lists.ts";
import { kitBy } from "../model/rulebook.ts";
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
import { hazardOf } from "../model/world.ts";
import { costOf, hitOn } from "../read/numbers.ts";
import { isForbidden } from "../read/read.ts";
import { sourceOf } from "../read/sight.ts";
import { type Draft, emit } from "./draft.ts";
import { findInHand, happenTo, snapshot, takeOne } from "./hand.ts";
import { happen } from "./moments.ts";
import { replaceCard } from "./zones.ts";

/** A hazard as it is in hand, or as it was when it left. */
type Hazard = Card & Snapshot;

export const isSilenced = (draft: Draft, hazard: Hazard): boolean =>
  draft.rules.altered.hooks && isForbidden(draft, "hooks", hazard);

/** A hazard that is about to leave, as its hook and any trigger will read it. A snapshot is taken only if one will. */
const leaving = (draft: Draft, hazard: Card, hook: Compiled | null, isHeard: boolean): Hazard =>
  isHeard || (hook && (!hook.isPlain || draft.rules.altered.hooks)) ? snapshot(draft, hazard) : hazard;

/** Puts a hook on the stack, so that it resolves fully before the next step of whatever caused it. It is never early. */
export const pushHook = (draft: Draft, hazard: Hazard, hook: Hook, does: Compiled, card = bare(hazard)): void => {
  const { effect, isPlain } = does;
  const cause: Cause = { kind: "hook", hook, card };
  if (isPlain) draft.stack.push({ kind: "effect", effect, cause });
  else draft.stack.push({ kind: "effect", effect, cause, self: hazard.order ? hazard : snapshot(draft, hazard) });
};

export const fireHook = (draft: Draft, hazard: Hazard, hook: Hook, does: Compiled | null, cause: Cause): void => {
  if (!does || isSilenced(draft, hazard)) return;
  const card = bare(hazard);
  emit(draft, { type: "HookFired", cause, card, hook });
  pushHook(draft, hazard, hook, does, card);
};

/** It does its next intent, and turns to the one after. A silenced one only turns. */
export const fireIntent = (draft: Draft, hazard: Card): void => {
  const { intents = [] } = hazardOf(draft.world, hazard);
  const { intent: due = 0, ...rest } = hazard;
  const effect = intents[due];
  if (!effect) return;
  if (effect.kind !== "None") fireHook(draft, hazard, "intent", compiledOf(draft.rules, effect), BY_RULES);
  if (intents.length === 1) return;
  const card = due + 1 < intents.length ? { ...rest, intent: due + 1 } : rest;
  replaceCard(draft, card);
  emit(draft, { type: "IntentChanged", cause: BY_RULES, card });
};

/** Discards a hazard from the hand, with its hook. The caller has spent the discard, if one is spent. */
export const discardHazard = (draft: Draft, hazard: Card, cause: Cause): void => {
  const { rules } = draft;
  const { onDiscarded } = kitBy(rules, hazard.id, hazard.templateId);
  const was = leaving(draft, hazard, onDiscarded, rules.heard.discard);
  const card = takeOne(draft, hazard);
  emit(draft, { type: "HazardDiscarded", cause, card, discardsLeft: draft.state.discardsLeft });
  if (rules.heard.discard) happenTo(draft, "discard", [was], cause);
  fireHook(draft, was, "onDiscarded", onDiscarded, cause);
};

/** Deals progress to a hazard, if it is still in hand and has not turned into a card. */
export const hit = (draft: Draft, cardId: CardId, strike: Strike, scope: Scope): void => {
  const { rules, state } = draft;
  const { cause } = scope;
  const target = findInHand(draft, cardId);
  const kit = target && kitBy(rules, target.id, target.templateId);
  if (!target || !kit?.isHazard) return;
  const from = sourceOf(draft, scope);
  const amount = hitOn(draft, target, strike, from, kit);
  // A bonus goes by a tag, so a trigger is told of a hit on a concealed hazard as if there were none.
  const told = rules.heard.hit && kit.depth > state.light ? hitOn(draft, target, { base: strike.base }, from) : amount;
  if (amount === 0) return;
  const cost = costOf(draft, target, kit);
  const total = (target.progress ?? 0) + amount;
  const progress = Math.min(cost, total);
  const card = withCounters(target, target.frozen, progress);
  const isCleared = progress === cost;
  const hook = isCleared ? kit.onCleared : kit.onPartialClear;
  const was = leaving(draft, card, hook, rules.heard.hit || (isCleared && rules.heard.clear));
  emit(
    draft,
    rules.altered.cost
      ? { type: "ProgressDealt", cause, card, amount, progress, cost }
      : { type: "ProgressDealt", cause, card, amount, progress },
  );
  if (!isCleared) state.hand = replaced(state.hand, state.hand.indexOf(target), card);
  if (isCleared) emit(draft, { type: "HazardCleared", cause, card: takeOne(draft, target, card) });
  if (rules.heard.hit && told > 0) happen(draft, "hit", { from, it: was, that: told });
  if (rules.heard.clear && isCleared) happen(draft, "clear", { from, it: was, that: total - cost });
  fireHook(draft, was, isCleared ? "onCleared" : "onPartialClear", hook, cause);
};
