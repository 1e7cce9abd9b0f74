import { z } from "../zod.ts";
import { addMarkEffect } from "./kinds/add-mark.ts";
import { addPlayerCardToTop } from "./kinds/add-player-card-to-top.ts";
import { addThreatToWorldDeck } from "./kinds/add-threat-to-world-deck.ts";
import { addWorldCardToDeck } from "./kinds/add-world-card-to-deck.ts";
import { addWorldCardToHand } from "./kinds/add-world-card-to-hand.ts";
import { become, upgrade } from "./kinds/become.ts";
import { burnForHeat } from "./kinds/burn-for-heat.ts";
import { change, changing } from "./kinds/change.ts";
import { becomeCopy, copy } from "./kinds/copy.ts";
import { createEffect, gainKeepsake } from "./kinds/create.ts";
import { dealProgress } from "./kinds/deal-progress.ts";
import { dealProgressAll } from "./kinds/deal-progress-all.ts";
import { destroyCardInHand } from "./kinds/destroy-card-in-hand.ts";
import { destroySelf } from "./kinds/destroy-self.ts";
import { discardThenDraw } from "./kinds/discard-then-draw.ts";
import { draw } from "./kinds/draw.ts";
import { exileTopWorldCards } from "./kinds/exile-top-world-cards.ts";
import { freezeCards } from "./kinds/freeze-cards.ts";
import { gainCard } from "./kinds/gain-card.ts";
import { hitEffect } from "./kinds/hit.ts";
import { ifEffect } from "./kinds/if.ts";
import { modal } from "./kinds/modal.ts";
import { move } from "./kinds/move.ts";
import { none } from "./kinds/none.ts";
import { offerBoon } from "./kinds/offer-boon.ts";
import { pair } from "./kinds/pair.ts";
import { replay } from "./kinds/replay.ts";
import { reseat } from "./kinds/reseat.ts";
import { returnWorldCards } from "./kinds/return-world-cards.ts";
import { damageScaled, dealProgressScaled } from "./kinds/scaled.ts";
import { sequence } from "./kinds/sequence.ts";
import { shiftAllTimers } from "./kinds/shift-all-timers.ts";
import { shiftTimer } from "./kinds/shift-timer.ts";
import { surviveWorld } from "./kinds/survive-world.ts";
import { thawCards } from "./kinds/thaw-cards.ts";
import { withEffect } from "./kinds/with.ts";
import { setAnyEffect } from "./nested.ts";
import type { EffectRule } from "./rule.ts";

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
  Damage: changing("Damage", "hp", -1),
  DamageScaled: damageScaled,
  Heal: changing("Heal", "hp", 1),
  GainEnergy: changing("GainEnergy", "energy", 1),
  LoseEnergy: changing("LoseEnergy", "energy", -1),
  GainHeat: changing("GainHeat", "heat", 1),
  GainLight: changing("GainLight", "light", 1),
  Brace: changing("Brace", "brace", 1),
  ForceDestroy: changing("ForceDestroy", "snatches", 1),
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
  If: ifEffect,
  With: withEffect,
  Hit: hitEffect,
  AddMark: addMarkEffect,
  Move: move,
  Become: become,
  Upgrade: upgrade,
  Replay: replay,
  Change: change,
  Create: createEffect,
  GainKeepsake: gainKeepsake,
  Copy: copy,
  BecomeCopy: becomeCopy,
  Pair: pair,
  Reseat: reseat,
};

export type EffectKind = keyof typeof EFFECTS;
export type Effect = (typeof EFFECTS)[EffectKind]["schema"]["_zod"]["output"];

export const EFFECT_KINDS = Object.keys(EFFECTS) as EffectKind[];

type Discriminable = z.ZodType<Effect> & z.core.$ZodTypeDiscriminable;

export const effectSchema: z.ZodType<Effect> = z.discriminatedUnion(
  "kind",
  EFFECT_KINDS.map((kind) => EFFECTS[kind].schema) as [Discriminable, ...Discriminable[]],
);

setAnyEffect(effectSchema);

/** Fails to compile if a rule is listed under another's kind. */
const RULES: { [K in EffectKind]: EffectRule<Extract<Effect, { kind: K }>> } = EFFECTS;

/** Asked on every step, and a map is the faster for so many keys. */
const BY_KIND: ReadonlyMap<string, EffectRule<Effect>> = new Map(Object.entries(RULES));

export function ruleFor(effect: Effect): EffectRule<Effect> {
  return BY_KIND.get(effect.kind) as EffectRule<Effect>;
}
