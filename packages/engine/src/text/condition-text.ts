import {
  type Amount,
  type Comparison,
  type Condition,
  type Count,
  comparisonsOf,
  isUnscaled,
} from "../language/amount.ts";
import { mention, type TextContext } from "./context.ts";
import { sinceText, unitText, valueText } from "./count-text.ts";
import { cardsText, inPile, nounOf, oneText } from "./filter-text.ts";
import { formatRange, joinLines, type Line, line } from "./line.ts";
import { MOMENT_WORDS } from "./moments.ts";
import { markTerm } from "./names.ts";

function boundsText(least: number, most: number | undefined, less = "less"): string {
  if (most === undefined) return `${least} or more`;
  return least === 0 && most > 0 ? `${most} or ${less}` : formatRange(least, most);
}

/** The counters that are a level, and not a stock that one has some of. */
const LEVELS = ["hp", "maxHp", "turn", "act"];

/** "you have no hazards in hand", "it has 3 or more Rust". Null where only "… is …" reads well. */
function havingText(count: Count, least: number, most: number | undefined, context: TextContext): Line | null {
  if (!isUnscaled(count)) return null;
  const isAny = least === 1 && most === undefined;
  const isPlural = most !== 1 || least !== 1;
  const [much, many] = ["less", "fewer"].map((less) => (most === 0 ? "no" : boundsText(least, most, less))) as [
    string,
    string,
  ];
  switch (count.kind) {
    case "Counter":
      if (count.name === "turn" || count.name === "act")
        return line`it is ${count.name} ${most === undefined ? `${least} or later` : boundsText(least, most, "earlier")}`;
      return LEVELS.includes(count.name)
        ? null
        : line`you have ${isAny ? "any" : much} ${unitText(count, context, isPlural)}`;
    case "Mark":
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
      line`${value} is ${boundsText(atLeast, atMost)}`
    );
  if (isCounter(amount, "hp") && atLeast === 0 && isCounter(atMost, "maxHp", 2)) return line`${value} is half or less`;
  if (isCounter(amount, "hp") && atMost === undefined && isCounter(atLeast, "maxHp")) return line`${value} is full`;
  const bounds = [
    ...(atLeast === 0 ? [] : [line`at least ${valueText(atLeast, context)}`]),
    ...(atMost === undefined ? [] : [line`at most ${valueText(atMost, context)}`]),
  ];
  return line`${value} is ${joinLines(bounds, " and ")}`;
}

export function conditionText(condition: Condition, context: TextContext): Line {
  const each = (comparison: Comparison): Line => comparisonText(comparison, context);
  return joinLines(comparisonsOf(condition).map(each), ", ", " and ");
}
