import type { Limit } from "./limits.ts";
import type { Card, Cause, Choice, Frame, LossReason } from "./state.ts";
import type { Hook } from "./template.ts";

interface Payloads<H> {
  TurnStarted: { turn: number; discardsLeft: number };
  TurnEnded: { turn: number };
  ActStarted: { act: number };

  CardPlayed: { card: Card; exhausted: boolean };
  CardsDrawn: { cards: readonly Card[] };
  /** The discard pile became the draw pile. */
  DeckReshuffled: { count: number };
  CardsDiscarded: { cards: readonly Card[]; from: "hand" | "played" };
  CardGained: { card: Card; to: "discard" | "top" };
  CardsDestroyed: { cards: readonly Card[]; by: "effect" | "burn" | "snatch" };

  HazardsDrawn: { cards: readonly H[] };
  HazardAdded: { card: H; to: "top" | "deck" };
  /** It was made in the hand, and came from no deck. */
  HazardLaid: { card: H };
  HazardsReturned: { cards: readonly H[] };
  HazardsExiled: { cards: readonly H[] };
  HazardDiscarded: { card: H; discardsLeft: number };
  HazardCleared: { card: H };
  /** It destroyed itself. */
  HazardVanished: { card: H };
  HazardsRevealed: { cards: readonly H[] };
  HazardsConcealed: { cards: readonly H[] };
  /** A sweep is about to hit each of these. */
  HazardsSwept: { cards: readonly H[] };
  /** The player gets none of these three for a concealed hazard: they would tell what is on its face. */
  HookFired: { card: Card; hook: Hook };
  ProgressDealt: { card: Card; amount: number; progress: number };
  /** These hazards' progress fell, to the values that they carry here. */
  ProgressReset: { cards: readonly Card[] };

  CardsFrozen: { cards: readonly Card[]; duration: number };
  /** These cards' counters fell by 1, to the values that they carry here. */
  FrostTicked: { cards: readonly H[] };
  CardsThawed: { cards: readonly H[]; by: "heat" | "time" };

  /** These timers fell by 1, to the values that they carry here. The player is told of no concealed one. */
  TimersTicked: { cards: readonly Card[] };
  /** An effect added `by` to these timers. A concealed hazard is listed whether or not it has one. */
  TimersShifted: { cards: readonly H[]; by: number };
  /** Its timer ran out, and it left the game. Its `onHatch` resolves next. */
  HazardHatched: { card: H };

  HpChanged: { hp: number; delta: number };
  EnergyChanged: { energy: number; delta: number };
  HeatChanged: { heat: number; delta: number };
  LightChanged: { light: number; delta: number };
  BraceChanged: { braceCharges: number; delta: number };
  SnatchesQueued: { pendingSnatches: number; delta: number };
  /** The queue is now empty. The Brace spent and the cards taken follow as events of their own. */
  SnatchesLanded: { absorbed: number; taken: number; fizzled: number };

  /** `stack` is what resolves after the answer. */
  ChoiceRequested: { choice: Choice<H>; stack: readonly Frame[] };
  ChoiceMade: { picks: readonly number[] };

  RunWon: { turn: number };
  RunLost: { turn: number; lostTo: LossReason };
  RunAborted: { turn: number; limit: Limit };
}

export type EventType = keyof Payloads<Card>;

export type EventOf<T extends EventType, H = Card> = {
  [K in T]: Readonly<{ type: K; cause: Cause<H> } & Payloads<H>[K]>;
}[T];

export type GameEvent<H = Card> = EventOf<EventType, H>;
