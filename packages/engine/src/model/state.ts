import type { Strike } from "../effects/strike.ts";
import type { Effect } from "../effects/table.ts";
import type { RunModifiers } from "./modifiers.ts";
import type { StreamState } from "./random.ts";
import type { Hook } from "./template.ts";

export type CardId = number;

/** One copy of a template. A counter is absent when it is 0. */
export interface Card {
  readonly id: CardId;
  readonly templateId: string;
  /** Turn-start ticks until it thaws. */
  readonly frozen?: number;
  readonly progress?: number;
  /** Turn ends until it hatches. Only a hazard in hand has one. */
  readonly timer?: number;
}

/**
 * Why something happened. Here and below, `H` is how a hazard is shown:
 * in full in the true state, and perhaps concealed in what the player gets.
 */
export type Cause<H = Card> =
  | { readonly kind: "player" }
  | { readonly kind: "rules" }
  | { readonly kind: "card"; readonly card: Card }
  | { readonly kind: "hook"; readonly hook: Hook; readonly card: H };

export const BY_PLAYER: Cause<never> = { kind: "player" };
export const BY_RULES: Cause<never> = { kind: "rules" };

/** Work that is still to do. The stack resolves from its end. */
export type Frame =
  | { readonly kind: "effect"; readonly effect: Effect; readonly cause: Cause }
  | { readonly kind: "hit"; readonly cardId: CardId; readonly strike: Strike; readonly cause: Cause }
  | { readonly kind: "endOfTurnHooks" }
  | { readonly kind: "endOfTurn"; readonly cardId: CardId }
  | { readonly kind: "nextTurn" };

export interface Question {
  /** Options are card ids for `hazard` and `card`, branch numbers for `branch`, and places in `offer` for `boon`. */
  readonly kind: "hazard" | "card" | "branch" | "boon";
  readonly options: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly offer?: readonly string[];
}

export interface Choice<H = Card> extends Question {
  readonly effect: Effect;
  readonly cause: Cause<H>;
}

export type Status = "playing" | "won" | "lost" | "aborted";
export type LossReason = "hp" | "overrun";

/** The facts that the state and the player's view hold alike. */
export interface OpenFacts {
  readonly status: Status;
  readonly lostTo: LossReason | null;
  readonly modifiers: RunModifiers;
  /** From 1; 0 before the first deal. */
  readonly turn: number;
  /** From 0. */
  readonly act: number;
  /** True from the end of a turn until frozen counters have fallen. */
  readonly betweenTurns: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly energy: number;
  readonly heat: number;
  readonly light: number;
  readonly braceCharges: number;
  readonly pendingSnatches: number;
  readonly discardsLeft: number;
  readonly playsThisTurn: number;
  /** The face-up cards of the draw pile, top first. */
  readonly playerTop: readonly Card[];
  readonly playerDiscard: readonly Card[];
  readonly played: readonly Card[];
}

export interface GameState extends OpenFacts {
  readonly hand: readonly Card[];
  /** Face down, top first. */
  readonly playerDraw: readonly Card[];
  /** The face-up cards of the world deck, top first. */
  readonly worldTop: readonly Card[];
  /** Face down, top first. These get an id only as they are drawn, so that no id can give a concealed hazard away. */
  readonly worldDraw: readonly string[];
  readonly choice: Choice | null;
  /** Empty unless a choice has paused it. */
  readonly stack: readonly Frame[];
  /** Effect steps since the last action that was not an answer. */
  readonly steps: number;
  readonly nextId: CardId;
  /** Each act's shuffle is a stream of its own, hashed from this as the act opens. */
  readonly seed: string;
  readonly playerStream: StreamState;
  readonly effectsStream: StreamState;
}

/** A card with these counters, and its own timer unless given another. Keys keep one order, whatever it has been through. */
export function withCounters(card: Card, frozen = 0, progress = 0, timer = card.timer ?? 0): Card {
  const { id, templateId } = card;
  if (timer > 0 && frozen > 0) return { ...withCounters(card, frozen, progress, 0), timer };
  if (timer > 0) return progress > 0 ? { id, templateId, progress, timer } : { id, templateId, timer };
  if (frozen > 0) return progress > 0 ? { id, templateId, frozen, progress } : { id, templateId, frozen };
  return progress > 0 ? { id, templateId, progress } : { id, templateId };
}

/** A card as it is outside the hand. */
export function bare(card: Card): Card {
  return card.frozen || card.progress || card.timer ? withCounters(card, 0, 0, 0) : card;
}

/** How many of the player's turns a card stays locked, counting the one in progress. */
export function lockedTurns(frozen: number, betweenTurns: boolean): number {
  return Math.max(0, betweenTurns ? frozen - 1 : frozen);
}
