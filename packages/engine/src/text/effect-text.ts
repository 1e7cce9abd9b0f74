import type { Worded } from "../effects/rule.ts";
import { type Effect, ruleFor } from "../effects/table.ts";
import { type Count, isCount } from "../language/amount.ts";
import type { Place } from "../language/walk.ts";
import type { World } from "../model/world.ts";
import { measure } from "./amounts.ts";
import { IT, type TextContext } from "./context.ts";
import { extended, type Line, line } from "./line.ts";

const LETTERS = ["X", "Y", "Z"];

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
 * Has an effect's module write its words with plain numbers, and then says what is counted. An effect with one amount
 * reads "Draw 1 per hazard in hand". With more that could mean either, so it reads "Freeze X cards for 2 turns. X is …".
 */
export function worded(effect: Effect, context: TextContext, write: (effect: Worded<Effect>) => Line[]): Line[] {
  const amounts = ruleFor(effect).nests ? [] : amountsIn(effect);
  const counts = amounts.filter(isCount);
  const [only] = counts;
  if (!only) return write(effect as Worded<Effect>);
  if (amounts.length === 1) {
    const [head, tail] = measure(only, context);
    return write(replaced(effect, () => head) as Worded<Effect>).map((sentence) => extended(sentence, tail));
  }
  const letterOf = (count: Count): string => LETTERS[counts.indexOf(count)] as string;
  const definitions = counts.map((count) => {
    const [head, tail] = measure(count, context);
    return line`${letterOf(count)} is ${head}${tail}.`;
  });
  return [...write(replaced(effect, letterOf) as Worded<Effect>), ...definitions];
}

function say(effect: Effect, context: TextContext): Line[] {
  return worded(effect, context, (plain) => ruleFor(effect).text(plain, context));
}

export function textContext(world: World, field: Place["field"], more: Partial<TextContext> = {}): TextContext {
  const betweenTurns = field === "onEndOfTurn" || field === "intent";
  return { world, field, betweenTurns, self: "this card", it: IT, that: "Energy paid", ruleFor, say, ...more };
}
