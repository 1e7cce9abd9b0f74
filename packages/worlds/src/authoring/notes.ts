import type { EffectKind } from "@walkers-wake/engine";

/** What an effect's own rules text leaves unsaid. One whose text says it all needs no note. */
export const EFFECT_NOTES: Partial<Record<EffectKind, string>> = {
  DealProgress: "Only a hazard that would take more than 0 can be picked. The bonus applies if it has the tag.",
  DealProgressScaled:
    "Deals `base + amount × count` to one hazard. `per` counts your frozen cards, or the cards of either kind in hand that have a keyword.",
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
  DamageScaled: "Loses `base + amount × count` HP, with `per` as in `DealProgressScaled`.",
  Brace: "Each charge absorbs one snatch.",
  ForceDestroy: "A snatch destroys a random card of your next hand.",
  FreezeCards: "Picks among your unfrozen cards at random. At the end of a turn, a `duration` of 1 locks nothing.",
  ThawCards: "Thaws 1 to `amount` cards, as far as your heat pays for each.",
  BurnForHeat: "Takes your own cards, frozen or not.",
  ShiftTimer:
    "Adds `by` turns to a timer. Below 0 it hastens, and a timer that reaches 0 hatches at once. `by` is never 0. With `optional`, you may pick none.",
  ShiftAllTimers: "The same as `ShiftTimer` for every timer in hand, concealed or not.",
  DestroySelf: "Removes the card whose hook or trigger this is, firing no other hook.",
  Sequence: "Each step in order.",
  Modal: "Offers the branches that can act. `labels` gives each a name.",
  None: "Nothing happens.",
  If: "The condition is read as this step is reached.",
  With: "Picks up to `count` (1) cards from `in` (the hand), and does `do` for each, oldest first, as `it`. `highest` goes by `by`. Only `choose` asks, and it takes `count`, or all there are, unless `min` allows fewer.",
  Hit: "Only a hazard in hand takes a hit.",
  AddMark: "`by` is 1 unless written, and below 0 takes marks off.",
  Move: "A hazard can go to `top`, `deck`, `destroyed` or `discard`, and a keepsake to `destroyed`. No other card can move a Fixed hazard.",
  Become:
    "It stays in its place, and drops its progress and marks. Only in hand can a card and a hazard turn into each other.",
  Upgrade: "Does nothing to a card that has no `upgrade`.",
  Replay:
    "Does the effect of a card of yours again, unpaid. With `against`, you lose HP equal to the progress in its text instead. A card that replays is never replayed.",
  Change: "Any counter but `turn` and `act`, within its bounds.",
  Create: "Makes `template`, or a random one from `pool`, `count` times. `to` is the hand unless written.",
  Copy: "Makes `count` (1) new cards like it, with no progress or marks. `to` is the hand unless written. No other card can copy a Fixed or concealed hazard, and nothing copies a keepsake.",
  BecomeCopy:
    "As `Become`, into what `of` is: `self`, `it`, or the `twin` of the card that turns. What cannot be copied changes nothing.",
  Pair: "Pairs the lone cards in hand that pass `where` (hazards), two by two from the oldest.",
  Reseat:
    "Moves a card in hand within its own row. It keeps its progress, marks and timer. No other card can move a Fixed hazard.",
  GainKeepsake: "This is also how a card leaves a lasting power.",
};
