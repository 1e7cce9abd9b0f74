import type { Cause, Choice, Question } from "../model/state.ts";
import type { Hook } from "../model/template.ts";
import type { World } from "../model/world.ts";
import type { Draft } from "../rules/draft.ts";
import type { Position } from "../rules/hand.ts";
import type { Line } from "../text/line.ts";
import type { z } from "../zod.ts";
import type { Effect } from "./table.ts";

export const MECHANICS = ["freeze", "light", "spore"] as const;
/** A mechanic that one world owns and others must borrow. */
export type Mechanic = (typeof MECHANICS)[number];

/** A resource that is shown only in worlds that use it. */
export type Gauge = "heat" | "light" | "brace";

export type Path = readonly (string | number)[];

/** A name in an effect's data, and what it must be the name of. */
export interface Reference {
  readonly path: Path;
  readonly to: "player" | "world" | "pool" | "keyword";
  readonly name: string;
}

/** Where an effect is written, which can change how it reads. */
export interface TextContext {
  readonly world: World;
  readonly hook: Hook | null;
}

export interface ChoiceRule<E> {
  /** Whether the effect may stand in a hazard's hook, where the player has made no play. */
  readonly allowedInHooks?: boolean;
  prompt(effect: E, question: Question): Line;
  /** `picks` are valid, and in the order of the options. */
  answer(draft: Draft, effect: E, picks: readonly number[], choice: Choice): void;
}

/** All that the game knows about one kind of effect. */
export interface EffectRule<E> {
  readonly schema: z.ZodType<E>;
  readonly mechanic?: Mechanic;
  readonly gauge?: Gauge;
  readonly choice?: ChoiceRule<E>;
  resolve(draft: Draft, effect: E, cause: Cause): void;
  /** Left out, the effect can always act. */
  canAct?(position: Position, effect: E): boolean;
  /** Its rules text, a sentence to a line. */
  text(effect: E, context: TextContext): Line[];
  /** One sentence for several of these in a row. */
  textOfRun?(effects: readonly E[], context: TextContext): Line[];
  references?(effect: E): Reference[];
  children?(effect: E): { readonly field: string; readonly effects: readonly Effect[] };
}
