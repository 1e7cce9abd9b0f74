import type { Amount, Condition, Count } from "../language/amount.ts";
import type { Choice, Question, Scope, Step } from "../model/state.ts";
import type { Draft, Position } from "../rules/draft.ts";
import type { TextContext } from "../text/context.ts";
import type { Line } from "../text/line.ts";
import type { z } from "../zod.ts";
import type { Effect } from "./table.ts";

export const MECHANICS = ["freeze", "light", "spore"] as const;
/** A mechanic that one shipped world owns. */
export type Mechanic = (typeof MECHANICS)[number];

export type Path = readonly (string | number)[];

/** A name in some rules, and what it must be the name of. A `card` may be of any kind. */
export interface Reference {
  readonly path: Path;
  readonly to: "player" | "world" | "keepsake" | "card" | "pool" | "keyword" | "counter" | "mark";
  readonly name: string;
  /** Whether the counter or mark is changed, or the card made, and not only read or tested for. */
  readonly isWritten?: boolean;
}

/** An effect as its step is reached: each of its amounts is a number. */
export type Read<E> = E extends { readonly kind: "With" | "If" | "Sequence" | "Modal" }
  ? E
  : { [K in keyof E]: Amount extends E[K] ? Exclude<E[K], Count> : K extends "bonus" ? Read<E[K]> : E[K] };

/** An effect as it is put into words: an amount is a number, or a letter that a later sentence defines. */
export type Worded<E> = E extends { readonly kind: "With" | "If" | "Sequence" | "Modal" }
  ? E
  : {
      [K in keyof E]: Amount extends E[K]
        ? Exclude<E[K], Count> | (K extends "by" ? never : string)
        : K extends "bonus"
          ? Worded<E[K]>
          : E[K];
    };

export interface ChoiceRule<E> {
  /** Whether it may stand in a concealed hazard's hook: what it asks must not tell whose hook that is. */
  readonly keepsSecrets?: boolean;
  /** Left out, every effect of the kind may ask. */
  isAsked?(effect: E): boolean;
  /** The amount that its prompt states, if any. */
  readonly quotes?: string;
  /** A clause, whose first term is its verb. */
  prompt(effect: Worded<E>, question: Question, context: TextContext): Line;
  /** `picks` are valid, and in the order of the options. */
  answer(draft: Draft, effect: Read<E>, picks: readonly number[], choice: Choice): void;
}

/** Reads the parts of an effect as they stand now. */
export interface Measure {
  amount(amount: Amount): number;
  holds(condition: Condition): boolean;
  progress(effect: Effect | undefined): number;
}

/** All that the game knows about one kind of effect. */
export interface EffectRule<E> {
  readonly schema: z.ZodType<E>;
  /** Changing heat or Light is known by the counter, and Spore by the keyword. */
  readonly mechanic?: Mechanic;
  readonly choice?: ChoiceRule<E>;
  /** Whether it may do an effect that is written elsewhere, which may ask. */
  leadsToAsking?(effect: E): boolean;
  /** Whether it acts on `it` or `self`, or picks or tests cards. */
  readonly needsScope?: boolean;
  /** Whether it can set off a hazard's hook with no question asked. One that `needsScope` is taken to. */
  readonly firesHooks?: boolean;
  /** Where it goes by the faces of concealed hazards, even those that no event of its names. */
  readsUnseen?(effect: E): "hand" | "deck" | null;
  /** What it deals to one target with no tags, which is what a replay against the player takes. Left out, none. */
  progress?(effect: E, measure: Measure): number;
  /** Whether it draws the player's cards or gives energy: a bot that drafts keeps a Pack's share of each in mind. */
  refills?(effect: E): "hand" | "energy" | null;
  /** Whether `canAct` looks only at the hazards in hand and at Light, which saves trying the play out. */
  readonly isOnHazards?: boolean;
  /** The same, if it looks only at the hand, heat and Light. It may then be given no more of the state than those. */
  readonly isOnHand?: boolean;
  /** Whether `canAct` is sure to hold while any hazard is in plain sight, whatever its amounts come to. */
  actsOnAnyHazard?(effect: E): boolean;
  /** Whether it holds other effects. Such a one reads its own amounts. */
  readonly nests?: boolean;
  resolve(draft: Draft, effect: Read<E>, step: Step): void;
  /** Left out, the effect can always act. */
  canAct?(position: Position, effect: Read<E>, scope: Scope): boolean;
  /** Its rules text, as clauses: each gets its capital and its full stop only if it comes to stand as a sentence. */
  text(effect: Worded<E>, context: TextContext): Line[];
  /** Words of their own for some of its forms, with their amounts as written. It is tried before `text`. */
  idiom?(effect: E, context: TextContext): Line | null;
  /** One clause for several of these in a row. */
  textOfRun?(effects: readonly E[], context: TextContext): Line[];
  /** The names in its own fields. Those in its amounts and filters are found without it. */
  references?(effect: E): Reference[];
}
