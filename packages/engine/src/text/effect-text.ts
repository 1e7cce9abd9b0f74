import type { Worded } from "../effects/rule.ts";
import { type Effect, ruleFor } from "../effects/table.ts";
import { type Count, isCount, isUnscaled } from "../language/amount.ts";
import type { Place } from "../language/walk.ts";
import type { World } from "../model/world.ts";
import { conditionText } from "./condition-text.ts";
import { IT, mention, type TextContext } from "./context.ts";
import { LETTERS, lettersText, measure, nowText, valueText } from "./count-text.ts";
import { type Icon, type Line, line } from "./line.ts";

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

/** What can be had in any amount, and so needs no number before it. */
const STUFFS: readonly (Icon | undefined)[] = ["progress", "hp", "energy", "heat", "light", "brace"];

/** "Lose HP equal to its cost", "Deal that much Progress": an amount that is one number, and no count of things. */
function equalText(effect: Effect, context: TextContext): Line | null {
  const [count, other] = ruleFor(effect).nests ? [] : amountsIn(effect);
  if (!isCount(count) || other !== undefined || !isUnscaled({ ...count, per: undefined })) return null;
  const isThat = count.kind === "That" && context.isThatSaid && isUnscaled(count);
  if (!isThat && (count.kind !== "Stat" || (count.per ?? 1) > 2)) return null;
  const [clause = [], more] = ruleFor(effect).text(replaced(effect, () => 1) as Worded<Effect>, context);
  const place = clause.findIndex(({ stuff, icon, isDeclared }) => stuff && (isDeclared || STUFFS.includes(icon)));
  const { stuff: text, icon, isDeclared } = clause[place] ?? {};
  if (!text || more) return null;
  const stuff = { text, icon, isDeclared };
  if (isThat) return clause.toSpliced(place, 1, ...line`that much ${stuff}`);
  const equal = line`${stuff} equal to ${valueText(count, context)}${nowText(count, context)}`;
  const isToIt = effect.kind === "Hit" && mention(context, effect.card) === IT;
  return isToIt ? line`deal ${IT} ${equal}` : clause.toSpliced(place, 1, ...equal);
}

function say(effect: Effect, context: TextContext): Line[] {
  const idiom = ruleFor(effect).idiom?.(effect, context) ?? equalText(effect, context);
  if (idiom) return [idiom];
  const [plain, tail] = worded(effect, context);
  if (tail.length === 0) return ruleFor(effect).text(plain, context);
  return ruleFor(effect)
    .text(plain, { ...context, isClause: true })
    .map((clause) => line`${clause}${tail}`);
}

export function textContext(world: World, field: Place["field"], more: Partial<TextContext> = {}): TextContext {
  const betweenTurns = field === "onEndOfTurn" || field === "intent";
  const words = { self: line`this card`, it: IT, itNoun: "card or hazard", that: "Energy paid" } as const;
  return { world, field, betweenTurns, ...words, ruleFor, say, sayCondition: conditionText, ...more };
}
