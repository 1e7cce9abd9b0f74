import { type Comparison, comparisonsOf } from "../language/amount.ts";
import type { Source, Trigger } from "../language/powers.ts";
import { resourceOf } from "../model/resources.ts";
import { conditionText, oneText } from "./amounts.ts";
import type { TextContext } from "./context.ts";
import { capital, joinLines, type Line, leading, line, term } from "./line.ts";
import { MOMENT_WORDS } from "./moments.ts";

export const SOURCE_WORDS: Readonly<Record<Source, string>> = {
  card: "a card",
  sweep: "a sweep",
  discard: "a discard",
  hook: "a hazard",
  rules: "the rules or a keepsake",
};

function timesText(times: number): string {
  return ["once", "twice"][times - 1] ?? `up to ${times} times`;
}

/** The comparisons that have words of their own in a clause: "exactly", where one could say "if the Progress to spare is 0". */
function idiomOf({ on }: Trigger, { amount, atLeast = 0, atMost }: Comparison): string | null {
  if (typeof amount === "number" || (amount.per ?? amount.times ?? amount.plus ?? amount.max) !== undefined)
    return null;
  const isOpen = atMost === undefined;
  if (on === "actStart" && amount.kind === "Counter" && amount.name === "act" && atLeast === 2 && isOpen)
    return " after the first";
  if (on !== "clear" || amount.kind !== "That") return null;
  if (atLeast === 0 && atMost === 0) return " exactly";
  return atLeast === 1 && isOpen ? " with Progress to spare" : null;
}

/** "Once a turn, when you clear a hazard exactly, draw 1." */
export function triggerText(trigger: Trigger, outer: TextContext): Line {
  const { on, counter, where, when, from, limit = {}, effect } = trigger;
  const { noun, clause, that = "" } = MOMENT_WORDS[on];
  const resource = counter === undefined ? undefined : resourceOf(outer.world, counter);
  const context = { ...outer, betweenTurns: on === "turnEnd", that: that.replace("#", resource?.label ?? "amount") };
  const subject = noun
    ? oneText(where, context, noun)
    : resource
      ? [term(resource.icon, resource.label)]
      : line`anything`;
  const [before = "", after] = clause.split("#");
  const comparisons = when ? comparisonsOf(when) : [];
  const rest = comparisons.filter((each) => !idiomOf(trigger, each));
  const limits = [
    limit.turn && `${timesText(limit.turn)} a turn`,
    limit.world && `${timesText(limit.world)} a world`,
  ].filter(Boolean);
  const opening = [
    ...(limits.length > 0 ? [line`${limits.join(" and ")}`] : []),
    [
      after === undefined ? line`${before}` : line`${before}${subject}${after}`,
      line`${comparisons.map((each) => idiomOf(trigger, each) ?? "").join("")}${from ? ` through ${SOURCE_WORDS[from]}` : ""}`,
    ].flat(),
    ...(rest.length > 0 ? [line`if ${conditionText(rest, context)}`] : []),
  ];
  return capital(leading(joinLines(opening, ", "), context.say(effect, context)));
}
