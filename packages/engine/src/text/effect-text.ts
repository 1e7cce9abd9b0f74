import type { Worded } from "../effects/rule.ts";
import { type Effect, ruleFor } from "../effects/table.ts";
import { type Count, isCount } from "../language/amount.ts";
import type { Place } from "../language/walk.ts";
import type { World } from "../model/world.ts";
import { conditionText } from "./condition-text.ts";
import { IT, type TextContext } from "./context.ts";
import { LETTERS, lettersText, measure } from "./count-text.ts";
import { capital, type Line, line, unstopped } from "./line.ts";

function amountsIn(fields: object): unknown[] {
  return Object.entries(fields).flatMap(([field, value]) => {
    if (field === "bonus") return amountsIn(value);
    return typeof value === "number" || isCount(value) ? [value] : [];
  });
}

function replaced(fields: object, word: (count: Count) => number | string): object {
  const replace = (field: string, value: unknown): unknown => {
    if (isCount(value)) return word(value);
    return field === "bonus" ? replaced(value as object, word) : value;
  };
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, replace(field, value)]));
}

/**
 * An effect with plain numbers, for its module to put into words, and the words that then say what is counted. With one
 * amount it reads "Draw 1 per hazard in hand". With more that could mean either, so it reads "Freeze N cards for 2
 * turns, where N is …".
 */
export function worded(effect: Effect, context: TextContext): [plain: Worded<Effect>, tail: Line] {
  const amounts = ruleFor(effect).nests ? [] : amountsIn(effect);
  const counts = amounts.filter(isCount);
  const [only] = counts;
  if (!only) return [effect as Worded<Effect>, []];
  if (amounts.length === 1 && (!context.isLettered || "by" in effect)) {
    const [head, tail] = measure(only, context, "by" in effect);
    return [replaced(effect, () => head) as Worded<Effect>, tail];
  }
  const lettered = replaced(effect, (count) => LETTERS[counts.indexOf(count)] as string);
  return [lettered as Worded<Effect>, lettersText(counts, context)];
}

function say(effect: Effect, context: TextContext): Line[] {
  const [plain, tail] = worded(effect, context);
  if (tail.length === 0) return ruleFor(effect).text(plain, context);
  const sentences = ruleFor(effect).text(plain, { ...context, isClause: true });
  return sentences.map((sentence) => capital(line`${unstopped(sentence)}${tail}.`));
}

export function textContext(world: World, field: Place["field"], more: Partial<TextContext> = {}): TextContext {
  const betweenTurns = field === "onEndOfTurn" || field === "intent";
  const words = { self: line`this card`, it: IT, itNoun: "card or hazard", that: "Energy paid" } as const;
  return { world, field, betweenTurns, ...words, ruleFor, say, sayCondition: conditionText, ...more };
}
