import type { Position } from "../rules/hand.ts";
import { z } from "../zod.ts";
import { addPlayerCardToTop } from "./kinds/add-player-card-to-top.ts";
import { addThreatToWorldDeck } from "./kinds/add-threat-to-world-deck.ts";
import { addWorldCardToDeck } from "./kinds/add-world-card-to-deck.ts";
import { addWorldCardToHand } from "./kinds/add-world-card-to-hand.ts";
import { brace } from "./kinds/brace.ts";
import { burnForHeat } from "./kinds/burn-for-heat.ts";
import { damage } from "./kinds/damage.ts";
import { damageScaled } from "./kinds/damage-scaled.ts";
import { dealProgress } from "./kinds/deal-progress.ts";
import { dealProgressAll } from "./kinds/deal-progress-all.ts";
import { dealProgressScaled } from "./kinds/deal-progress-scaled.ts";
import { destroyCardInHand } from "./kinds/destroy-card-in-hand.ts";
import { destroySelf } from "./kinds/destroy-self.ts";
import { discardThenDraw } from "./kinds/discard-then-draw.ts";
import { draw } from "./kinds/draw.ts";
import { exileTopWorldCards } from "./kinds/exile-top-world-cards.ts";
import { forceDestroy } from "./kinds/force-destroy.ts";
import { freezeCards } from "./kinds/freeze-cards.ts";
import { gainCard } from "./kinds/gain-card.ts";
import { gainEnergy } from "./kinds/gain-energy.ts";
import { gainHeat } from "./kinds/gain-heat.ts";
import { gainLight } from "./kinds/gain-light.ts";
import { heal } from "./kinds/heal.ts";
import { loseEnergy } from "./kinds/lose-energy.ts";
import { modal } from "./kinds/modal.ts";
import { none } from "./kinds/none.ts";
import { offerBoon } from "./kinds/offer-boon.ts";
import { returnWorldCards } from "./kinds/return-world-cards.ts";
import { sequence } from "./kinds/sequence.ts";
import { shiftAllTimers } from "./kinds/shift-all-timers.ts";
import { shiftTimer } from "./kinds/shift-timer.ts";
import { surviveWorld } from "./kinds/survive-world.ts";
import { thawCards } from "./kinds/thaw-cards.ts";
import type { EffectRule, Path } from "./rule.ts";

/** Every effect, under its `kind`. The `Effect` type and its schema are derived from this table. */
const EFFECTS = {
  DealProgress: dealProgress,
  DealProgressScaled: dealProgressScaled,
  DealProgressAll: dealProgressAll,
  Draw: draw,
  DiscardThenDraw: discardThenDraw,
  DestroyCardInHand: destroyCardInHand,
  ReturnWorldCards: returnWorldCards,
  ExileTopWorldCards: exileTopWorldCards,
  GainCard: gainCard,
  AddPlayerCardToTop: addPlayerCardToTop,
  AddWorldCardToDeck: addWorldCardToDeck,
  AddWorldCardToHand: addWorldCardToHand,
  AddThreatToWorldDeck: addThreatToWorldDeck,
  OfferBoon: offerBoon,
  Damage: damage,
  DamageScaled: damageScaled,
  Heal: heal,
  GainEnergy: gainEnergy,
  LoseEnergy: loseEnergy,
  GainHeat: gainHeat,
  GainLight: gainLight,
  Brace: brace,
  ForceDestroy: forceDestroy,
  FreezeCards: freezeCards,
  ThawCards: thawCards,
  BurnForHeat: burnForHeat,
  ShiftTimer: shiftTimer,
  ShiftAllTimers: shiftAllTimers,
  DestroySelf: destroySelf,
  SurviveWorld: surviveWorld,
  Sequence: sequence,
  Modal: modal,
  None: none,
};

export type EffectKind = keyof typeof EFFECTS;
export type Effect = (typeof EFFECTS)[EffectKind]["schema"]["_zod"]["output"];

export const EFFECT_KINDS = Object.keys(EFFECTS) as EffectKind[];

type Discriminable = z.ZodType<Effect> & z.core.$ZodTypeDiscriminable;

export const effectSchema: z.ZodType<Effect> = z.discriminatedUnion(
  "kind",
  EFFECT_KINDS.map((kind) => EFFECTS[kind].schema) as [Discriminable, ...Discriminable[]],
);

/** Fails to compile if a rule is listed under another's kind. */
const RULES: { [K in EffectKind]: EffectRule<Extract<Effect, { kind: K }>> } = EFFECTS;

export function ruleFor(effect: Effect): EffectRule<Effect> {
  return RULES[effect.kind];
}

export function canAct(position: Position, effect: Effect): boolean {
  return ruleFor(effect).canAct?.(position, effect) ?? true;
}

/** An effect and all that are nested in it, each with its path. */
export function* walkEffect(effect: Effect, path: Path = []): Generator<{ effect: Effect; path: Path }> {
  yield { effect, path };
  const children = ruleFor(effect).children?.(effect);
  if (!children) return;
  for (const [index, child] of children.effects.entries()) yield* walkEffect(child, [...path, children.field, index]);
}
