import { PILES } from "../language/amount.ts";
import type { ConcealedCard, SeenCard, SeenEvent } from "../view/seen.ts";
import { z } from "../zod.ts";
import { nameField } from "./fields.ts";
import { LIMITS, type Limit } from "./limits.ts";
import { EDGES } from "./lists.ts";
import {
  act,
  card,
  cards,
  deckEntries,
  firing,
  hook,
  listOf,
  lostTo,
  note,
  seenCard,
  seenCards,
  seenCause,
  seenChoice,
  stack,
  whole,
} from "./shapes.ts";
import { type Card, type Cause, type Choice, DESTINATIONS } from "./state.ts";

const delta = z.int();
const destination = z.enum(DESTINATIONS);

/** Every event, as the player gets it. The types and the stored schema are both derived from this table. */
const PAYLOADS = {
  TurnStarted: { turn: whole, discardsLeft: whole },
  TurnEnded: { turn: whole },
  /** An act that varies by the seed lists what it was `dealt`, as a view does. */
  ActStarted: { act, dealt: deckEntries.optional() },

  CardPlayed: { card, exhausted: z.boolean() },
  /** Its effect follows or, if it `isAgainst` the player, the HP that it takes. The card stays where it is. */
  CardReplayed: { card, isAgainst: z.boolean() },
  CardsDrawn: { cards },
  /** The discard pile became the draw pile. */
  DeckReshuffled: { count: whole },
  CardsDiscarded: { cards, from: z.enum(["hand", "played"]) },
  CardGained: { card, to: destination.exclude(["destroyed"]) },
  /** Any move of a player card that is no draw or play, and no discard or destruction from the hand. */
  CardMoved: { card, from: z.enum(PILES), to: destination },
  CardsDestroyed: { cards, by: z.enum(["effect", "burn", "snatch"]) },

  HazardsDrawn: { cards: seenCards },
  HazardAdded: { card: seenCard, to: z.enum(["top", "deck"]) },
  /** It was made in the hand, and came from no deck. */
  HazardLaid: { card: seenCard },
  /** They are shuffled in, or go face up on `top`. */
  HazardsReturned: { cards: seenCards, to: z.literal("top").optional() },
  HazardsExiled: { cards: seenCards },
  HazardDiscarded: { card: seenCard, discardsLeft: whole },
  HazardCleared: { card: seenCard },
  /** It was destroyed, and fired no hook. */
  HazardVanished: { card: seenCard },
  HazardsRevealed: { cards: seenCards },
  HazardsConcealed: { cards: seenCards },
  /** A sweep is about to hit each of these. */
  HazardsSwept: { cards: seenCards },
  /** The player gets none of these three for a concealed hazard: they would tell what is on its face. */
  HookFired: { card, hook },
  /** It has `cost` in a world where that can be other than what is printed. */
  ProgressDealt: { card, amount: whole, progress: whole, cost: whole.optional() },
  IntentChanged: { card },
  /** These hazards' progress fell, to the values that they carry here. */
  ProgressReset: { cards },

  CardsFrozen: { cards, duration: whole },
  /** These cards' counters fell by 1, to the values that they carry here. */
  FrostTicked: { cards: seenCards },
  CardsThawed: { cards: seenCards, by: z.enum(["heat", "time"]) },

  /** These timers fell by 1, to the values that they carry here. The player is told of no concealed one. */
  TimersTicked: { cards },
  /** An effect added `by` to these timers. A concealed hazard is listed whether or not it has one. */
  TimersShifted: { cards: seenCards, by: z.int() },
  /** Its timer ran out, and it left the game. Its `onHatch` resolves next. */
  HazardHatched: { card: seenCard },

  HpChanged: { hp: whole, delta },
  EnergyChanged: { energy: whole, delta },
  HeatChanged: { heat: whole, delta },
  LightChanged: { light: whole, delta },
  BraceChanged: { braceCharges: whole, delta },
  /** Of any counter that has no event of its own. */
  CounterChanged: { counter: nameField, value: whole, delta },
  SnatchesQueued: { pendingSnatches: whole, delta },
  /** The queue is now empty. The Brace spent and the cards taken follow as events of their own. */
  SnatchesLanded: { absorbed: whole, taken: whole, fizzled: whole },

  /** `card` may be anywhere, or a keepsake. It now bears `count`. */
  MarkChanged: { card: seenCard, mark: nameField, count: whole, delta },
  /** `card` has the id, and the place, of what it `was`. */
  CardBecame: { card: seenCard, was: seenCard, isUpgrade: z.boolean() },
  /** These two cards of the hand are now twins. */
  CardsPaired: { cards: seenCards },
  /** It has moved within its row of the hand. */
  CardReseated: { card: seenCard, to: z.enum(EDGES) },
  KeepsakeGained: { card },
  KeepsakeLost: { card },
  /** Its cause is the trigger's host. `firings` are what its limits count. */
  TriggerFired: { firings: listOf(firing) },
  /** Bookkeeping, for the amounts that count moments. */
  MomentNoted: { note },

  /** `stack` is what resolves after the answer. */
  ChoiceRequested: { choice: seenChoice, stack },
  ChoiceMade: { picks: listOf(whole) },

  RunWon: { turn: whole },
  RunLost: { turn: whole, lostTo },
  /** `loop` names the cards and marks whose triggers were setting each other off. */
  RunAborted: { turn: whole, limit: z.enum(Object.keys(LIMITS) as Limit[]), loop: listOf(nameField).optional() },
};

export type EventType = keyof typeof PAYLOADS;

/** A field with `H` wherever a hazard may be concealed. */
type Shown<F, H> = [ConcealedCard] extends [F]
  ? H
  : readonly ConcealedCard[] extends F
    ? readonly H[]
    : [F] extends [Choice<SeenCard>]
      ? Choice<H>
      : F;

type WithHazards<P, H> = { [F in keyof P]: Shown<P[F], H> };

export type EventOf<T extends EventType, H = Card> = {
  [K in T]: Readonly<{ type: K; cause: Cause<H> } & WithHazards<z.output<z.ZodObject<(typeof PAYLOADS)[K]>>, H>>;
}[T];

export type GameEvent<H = Card> = EventOf<EventType, H>;

const [first, ...others] = Object.entries(PAYLOADS).map(([type, payload]) =>
  z.strictObject({ type: z.literal(type), cause: seenCause, ...payload }),
);

export const seenEventSchema = z.discriminatedUnion("type", [
  first as NonNullable<typeof first>,
  ...others,
]) as z.ZodType as z.ZodType<SeenEvent>;
