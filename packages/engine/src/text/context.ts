import type { EffectRule } from "../effects/rule.ts";
import type { Effect } from "../effects/table.ts";
import type { Count, Subject } from "../language/amount.ts";
import type { Place } from "../language/walk.ts";
import type { World } from "../model/world.ts";
import { type Line, line } from "./line.ts";

/** What a count is worth on the table as it stands, or null if that depends on what has yet to be picked. */
export type PresentValue = (count: Count, field: Place["field"]) => number | null;

/** What the words of some rules refer to. */
export interface TextContext {
  readonly world: World;
  readonly field: Place["field"];
  /** Whether it resolves as a turn ends. */
  readonly betweenTurns: boolean;
  /** What to call the card that the text is on. */
  readonly self: string;
  /** What to call `it`. */
  readonly it: Line;
  /** What `That` counts, as in "per Energy paid". */
  readonly that: string;
  readonly now?: PresentValue;
  // These two lead back up to the table of effects, whose modules call them for what they hold.
  ruleFor(effect: Effect): EffectRule<Effect>;
  say(effect: Effect, context: TextContext): Line[];
}

export const IT: Line = line`it`;

export function mention(context: TextContext, subject: Subject = "it"): Line {
  return subject === "it" ? context.it : line`${context.self}`;
}
