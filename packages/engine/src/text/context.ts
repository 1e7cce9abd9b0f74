import type { With } from "../effects/kinds/with.ts";
import type { EffectRule } from "../effects/rule.ts";
import type { Effect } from "../effects/table.ts";
import type { Condition, Count, Subject } from "../language/amount.ts";
import type { Place } from "../language/walk.ts";
import type { Template } from "../model/template.ts";
import type { World } from "../model/world.ts";
import { type Line, line } from "./line.ts";

/** What a count is worth on the table as it stands, or null if that depends on what has yet to be picked. */
export type PresentValue = (count: Count, field: Place["field"]) => number | null;

/** The cards that a pick would replay now, each with the HP that it would take, or null if they cannot be known yet. */
export type PresentReplay = (effect: With, field: Place["field"]) => readonly (readonly [string, number])[] | null;

/** What a thing is known to be. `inflected` gives the word for it. */
export type Noun = "card" | "hazard" | "card or hazard";

/** What the words of some rules refer to. */
export interface TextContext {
  readonly world: World;
  readonly field: Place["field"];
  /** Whether it resolves as a turn ends. */
  readonly betweenTurns: boolean;
  /** What to call the card that the text is on. */
  readonly self: Line;
  /** What to call `it`, and what that is. */
  readonly it: Line;
  readonly itNoun: Noun;
  /** Whether the two are one card, which has been named already. */
  readonly isSelfIt?: boolean;
  /** The mark that these are the rules of. */
  readonly mark?: string;
  /** What `That` counts, as in "per Energy paid". */
  readonly that: string;
  /** Whether the sentence has just spoken of `That`, so that "that much" can stand for it. */
  readonly isThatSaid?: boolean;
  /** The kind of template that the text is on, if it is on one. */
  readonly host?: Template["kind"];
  /** Whether the words must be one sentence, as they will be part of another. */
  readonly isClause?: boolean;
  /** Whether a count needs a letter, as "per …" would be read as a part of the words before it. */
  readonly isLettered?: boolean;
  readonly now?: PresentValue;
  /** Whether other steps come first, which may change what it counts. */
  readonly isLater?: boolean;
  readonly replays?: PresentReplay;
  // These lead back up to what calls for them: effects hold effects, and filters hold conditions.
  ruleFor(effect: Effect): EffectRule<Effect>;
  /** An effect as clauses, one for each sentence that it would make. */
  say(effect: Effect, context: TextContext): Line[];
  sayCondition(condition: Condition, context: TextContext): Line;
}

export const IT: Line = [{ text: "it", role: "pronoun" }];
const ITS: Line = [{ text: "its", role: "pronoun" }];
/** The card that a mark's own rules are on. */
export const BEARER: Line = [{ text: "its bearer", role: "pronoun" }];
/** `it`, in a clause that follows its noun. */
export const WHO: Line = line`who`;

export function possessive(owner: Line): Line {
  return owner === IT ? ITS : owner === WHO ? line`whose` : line`${owner}'s`;
}

export function mention(context: TextContext, subject: Subject = "it"): Line {
  if (subject === "it") return context.it;
  return context.isSelfIt ? IT : context.self;
}

/** The context within something that makes a card `it`. */
export function about(context: TextContext, itNoun: Noun, isSelfIt = false): TextContext {
  return { ...context, it: IT, itNoun, isSelfIt };
}
