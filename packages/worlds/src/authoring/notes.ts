import type { EffectKind } from "@walkers-wake/engine";

/** What an effect's own rules text leaves unsaid. One whose text says it all needs no note. */
export const EFFECT_NOTES: Partial<Record<EffectKind, string>> = {
  DealProgress: "Only a hazard that would take more than 0 can be picked. The bonus applies if it has the tag.",
  DealProgressScaled: "Deals `base + amount × count` to one hazard.",
  DealProgressAll: "Hits each hazard that is in hand as it starts, oldest first.",
  Draw: "Draws your cards, then hazards.",
  DiscardThenDraw: "Discards an unfrozen card; with none, it draws nothing. In a hook it picks at random.",
  DestroyCardInHand: "Takes your own cards, frozen or not.",
  ReturnWorldCards: "Shuffles in hazards that are not Fixed.",
  ExileTopWorldCards: "Passes over Fixed hazards, and opens no act.",
  GainCard: "The card goes to your discard pile.",
  AddPlayerCardToTop: "The card lies face up on your draw pile.",
  AddWorldCardToDeck: "Shuffles the hazard in or, with `bTop`, lays it face up on top.",
  AddWorldCardToHand: "The hazard joins the end of your hand, with a full timer if it has one.",
  AddThreatToWorldDeck: "Lays the world's `threat` face up on top.",
  OfferBoon: "Shows different random cards of a pool, and you keep up to `chooseCount`.",
  DamageScaled: "Loses `base + amount × count` HP.",
  Brace: "Each charge absorbs one snatch.",
  ForceDestroy: "A snatch destroys a random card of your next hand.",
  FreezeCards: "Picks among your unfrozen cards at random. At the end of a turn, a `duration` of 1 locks nothing.",
  ThawCards: "Thaws 1 to `amount` cards, as far as your heat pays for each.",
  BurnForHeat: "Takes your own cards, frozen or not.",
  ShiftTimer:
    "Adds `by` turns to a timer. Below 0 it hastens, and a timer that reaches 0 hatches at once. `by` is never 0. With `optional`, you may pick none.",
  ShiftAllTimers: "The same as `ShiftTimer` for every timer in hand, concealed or not.",
  DestroySelf: "Removes the hazard whose hook this is, firing no other hook.",
  Sequence: "Each step in order.",
  Modal: "Offers the branches that can act.",
  None: "Nothing happens.",
};
