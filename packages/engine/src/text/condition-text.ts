import {
  type Amount,
  type Comparison,
  type Condition,
  type Count,
  comparisonsOf,
  isUnscaled,
} from "../language/amount.ts";
import { IT, mention, type TextContext } from "./context.ts";
import { counterNoun, sinceText, unitText, valueText } from "./count-text.ts";
import { cardsText, inPile, nounOf, oneText } from "./filter-text.ts";
import { formatBounds } from "./grammar.ts";
import { joinLines, type Line, line, term } from "./line.ts";
import { MOMENT_WORDS } from "./moments.ts";
import { markTerm } from "./names.ts";
import { talliesHits } from "./tallies.ts";

/** The counters that are a level, and not a stock that one has some of. */
const LEVELS = ["hp", "maxHp", "turn", "act"];

/** "you have no hazards in hand", "it has 3 or more Rust". Null where only "… is …" reads well. */
function havingText(count: Count, least: number, most: number | undefined, context: TextContext): Line | null {
  if (!isUnscaled(count)) return null;
  const isAny = least === 1 && most === undefined;
  const isPlural = most !== 1 || least !== 1;
  const [much, many] = ["less", "fewer"].map((less) => (most === 0 ? "no" : formatBounds(least, most, less))) as [
    string,
    string,
  ];
  switch (count.kind) {
    case "Counter":
      if (count.name === "turn" || count.name === "act")
        return line`${IT} is ${counterNoun(context, count.name, false)} ${most === undefined ? `${least} or later` : formatBounds(least, most, "earlier")}`;
      return LEVELS.includes(count.name)
        ? null
        : line`you have ${isAny ? "any" : much} ${unitText(count, context, isPlural)}`;
    case "Mark":
      if (count.of !== "hand" && talliesHits(context.world, count.name))
        return line`${mention(context, count.of ?? "self")} took ${term("progress", `${isAny ? "any" : much} Progress`)} this turn`;
      if (count.of === "hand") return line`you have ${isAny ? "any" : much} ${unitText(count, context, true)}`;
      return line`${mention(context, count.of ?? "self")} has ${markTerm(context.world, count.name, isAny ? undefined : much)}`;
    case "Cards":
      if (isAny) return line`you have ${oneText(count.where, context, nounOf(count.in), inPile(count.in))}`;
      return line`you have ${many} ${unitText(count, context, isPlural)}`;
    case "Times": {
      const { moment, where } = count;
      const { noun, past } = MOMENT_WORDS[moment];
      if (!noun || where?.self || !["play", "draw", "clear", "discard"].includes(moment)) return null;
      const cards = isAny ? oneText(where, context, noun) : line`${many} ${cardsText(where, context, noun, isPlural)}`;
      return line`you have ${past} ${cards} ${sinceText(count)}`;
    }
    default:
      return null;
  }
}

function isCounter(amount: Amount | undefined, name: string, per?: number): boolean {
  const isNamed = typeof amount === "object" && amount.kind === "Counter" && amount.name === name;
  return isNamed && amount.per === per && isUnscaled({ ...amount, per: undefined });
}

function comparisonText({ amount, atLeast = 0, atMost }: Comparison, context: TextContext): Line {
  const value = valueText(amount, context);
  if (typeof atLeast === "number" && typeof atMost !== "object")
    return (
      (typeof amount === "object" && havingText(amount, atLeast, atMost, context)) ||
      line`${value} is ${formatBounds(atLeast, atMost)}`
    );
  if (isCounter(amount, "hp") && atLeast === 0 && isCounter(atMost, "maxHp", 2)) return line`${value} is half or less`;
  if (isCounter(amount, "hp") && atMost === undefined && isCounter(atLeast, "maxHp")) return line`${value} is full`;
  const bounds = [
    ...(atLeast === 0 ? [] : [line`at least ${valueText(atLeast, context)}`]),
    ...(atMost === undefined ? [] : [line`at most ${valueText(atMost, context)}`]),
  ];
  return line`${value} is ${joinLines(bounds, " and ")}`;
}

/** For a condition that a card has too little of a mark, the condition that it has enough: what "unless" goes before. */
export function enoughOf(condition: Condition): Condition | null {
  const [first, second] = comparisonsOf(condition);
  const { amount, atLeast = 0, atMost } = first ?? {};
  const isShort = typeof amount === "object" && amount.kind === "Mark" && atLeast === 0 && typeof atMost === "number";
  return isShort && atMost > 0 && !second ? { amount, atLeast: atMost + 1 } : null;
}

export function conditionText(condition: Condition, context: TextContext): Line {
  const each = (comparison: Comparison): Line => comparisonText(comparison, context);
  return joinLines(comparisonsOf(condition).map(each), ", ", " and ");
}
