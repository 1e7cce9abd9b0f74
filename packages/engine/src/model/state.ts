import type { Strike } from "../effects/strike.ts";
import type { Effect } from "../effects/table.ts";
import type { Moment, Pile } from "../language/amount.ts";
import type { SeenCard } from "../view/seen.ts";
import type { Hook } from "./hooks.ts";
import { where } from "./lists.ts";
import type { RunModifiers } from "./modifiers.ts";
import type { StreamState } from "./random.ts";

/** A Blessing's is below 0, so that it takes none from the cards. */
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
  /** By name. None is 0. */
  readonly marks?: Readonly<Record<string, number>>;
  /** The place of the intent that it does next. */
  readonly intent?: number;
}

export const NO_CARDS: readonly Card[] = [];

/** A card as it was at some moment. `order` is the hand that it was in then, by id: row by row, if places matter. */
export type Snapshot = SeenCard & { readonly order?: readonly CardId[] };

/** Where a card can be sent. `top` and `deck` are of the player's deck or the world's, as the card is. */
export const DESTINATIONS = ["hand", "top", "deck", "discard", "held", "destroyed"] as const;
export type Destination = (typeof DESTINATIONS)[number];

/**
 * Why something happened. Here and below, `H` is how a hazard is shown:
 * in full in the true state, and perhaps concealed in what the player gets.
 */
export type Cause<H = Card> =
  | { readonly kind: "player" }
  | { readonly kind: "rules" }
  | { readonly kind: "card"; readonly card: Card }
  | { readonly kind: "hook"; readonly hook: Hook; readonly card: H }
  /** A trigger of a card or keepsake, or of a mark that it bears. The card is never more than the player could see. */
  | { readonly kind: "trigger"; readonly card: SeenCard; readonly mark?: string }
  /** A trigger of the world's own rules. */
  | { readonly kind: "world" };

/** What an effect's words refer to. */
export interface Scope<H = Card> {
  readonly cause: Cause<H>;
  /** The card that the text is on, as it was in hand. Without this, it is the card of the cause. */
  readonly self?: Snapshot;
  readonly it?: Snapshot;
  /** The number of the moment that set a trigger off, or the energy paid for a card. */
  readonly that?: number;
  readonly isSweep?: boolean;
}

/** An effect as it is written, and what its words refer to. */
export interface Step<H = Card> extends Scope<H> {
  readonly effect: Effect;
}

export const BY_PLAYER: Cause<never> = { kind: "player" };
export const BY_RULES: Cause<never> = { kind: "rules" };

/** Work that is still to do. The stack resolves from its end. */
export type Frame =
  | ({ readonly kind: "effect" } & Step)
  /** `index` is its place among its host's triggers. */
  | ({ readonly kind: "trigger"; readonly index: number } & Scope)
  /** A card's effect is done, and the moment of its play has come. */
  | { readonly kind: "played"; readonly it: Snapshot; readonly that: number }
  | { readonly kind: "hit"; readonly cardId: CardId; readonly strike: Strike; readonly cause: Cause }
  | { readonly kind: "endOfTurn"; readonly cardId: CardId }
  | { readonly kind: "intent"; readonly cardId: CardId }
  | { readonly kind: "timers" }
  | { readonly kind: "endOfTurnHooks" }
  | { readonly kind: "nextTurn" }
  | { readonly kind: "firstTurn" };

/** A moment that some amount counts. It is forgotten as a turn starts, unless it `lasts`. */
export interface Note {
  readonly moment: Moment;
  readonly turn: number;
  readonly lasts: boolean;
  readonly card?: Snapshot;
  readonly counter?: string;
}

/** One firing of a trigger that has a limit. `host` names the template or the mark, and `cardId` is 0 for the world. */
export interface Firing {
  readonly cardId: CardId;
  readonly host: string;
  readonly index: number;
  readonly lasts: boolean;
}

export const lasting = <T extends { readonly lasts: boolean }>(past: readonly T[]): readonly T[] =>
  past.length === 0 ? past : where(past, ({ lasts }) => lasts);

export interface Question {
  /** Options are card ids for `hazard`, `card` and `pile`, branch numbers for `branch`, and places in `offer` for `boon`. */
  readonly kind: "hazard" | "card" | "pile" | "branch" | "boon";
  readonly options: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly offer?: readonly string[];
  /** Where the options of a `pile` lie. */
  readonly pile?: Pile;
}

export interface Choice<H = Card> extends Question, Step<H> {}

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
  /** The player's cards that are set aside, and those that are gone. */
  readonly held: readonly Card[];
  readonly destroyed: readonly Card[];
  /** In the order in which they were gained. */
  readonly keepsakes: readonly Card[];
  /** The world's own, by name. */
  readonly counters: Readonly<Record<string, number>>;
  readonly history: readonly Note[];
  readonly fired: readonly Firing[];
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

/** Keys keep one order, whatever a card has been through. */
const cardOf = (
  { id, templateId, intent }: Card,
  frozen: number,
  progress: number,
  timer: number,
  marks: Card["marks"],
): Card => {
  const card: { -readonly [K in keyof Card]: Card[K] } = { id, templateId };
  if (frozen > 0) card.frozen = frozen;
  if (progress > 0) card.progress = progress;
  if (timer > 0) card.timer = timer;
  if (marks) card.marks = marks;
  if (intent) card.intent = intent;
  return card;
};

/** A card with these counters, and its own timer unless given another. */
export const withCounters = (card: Card, frozen = 0, progress = 0, timer = card.timer ?? 0): Card => {
  const { id, templateId, marks, intent } = card;
  // Most cards have one counter at most, and an object is faster made whole.
  if (marks || intent || Math.max(frozen, progress, timer) < frozen + progress + timer)
    return cardOf(card, frozen, progress, timer, marks);
  if (progress > 0) return { id, templateId, progress };
  if (frozen > 0) return { id, templateId, frozen };
  return timer > 0 ? { id, templateId, timer } : { id, templateId };
};

/** A card with these marks, in the order of their names, and none that is 0. */
export const withMarks = (card: Card, marks: Readonly<Record<string, number>>): Card => {
  const names = Object.keys(marks);
  let borne: Card["marks"];
  for (const name of names.length > 1 ? names.sort() : names) {
    const count = marks[name] as number;
    if (count > 0) borne = borne ? { ...borne, [name]: count } : { [name]: count };
  }
  const { frozen = 0, progress = 0, timer = 0 } = card;
  return borne || frozen || progress || timer || card.intent
    ? cardOf(card, frozen, progress, timer, borne)
    : bare(card);
};

/** A card with nothing on it. */
export const bare = ({ id, templateId }: Card): Card => ({ id, templateId });

/** How many of the player's turns a card stays locked, counting the one in progress. */
export const lockedTurns = (frozen: number, betweenTurns: boolean): number =>
  Math.max(0, betweenTurns ? frozen - 1 : frozen);
