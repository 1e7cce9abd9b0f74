import { type Comparison, comparisonsOf, isUnscaled } from "../language/amount.ts";
import type { Trigger } from "../language/powers.ts";
import { clause } from "./clauses.ts";
import { about, type TextContext } from "./context.ts";
import { counterNoun, timesText } from "./count-text.ts";
import { nounBy, oneText } from "./filter-text.ts";
import { capital, formatLine, joinLines, type Line, line, ordinal } from "./line.ts";
import { hasCounter, MOMENT_WORDS, sourceText } from "./moments.ts";

function limitText({ limit = {} }: Trigger): Line[] {
  const spans = (["turn", "world"] as const).flatMap((span) => {
    const times = limit[span];
    return times ? `${["once", "twice"][times - 1] ?? `up to ${times} times`} a ${span}` : [];
  });
  return spans.length > 0 ? [line`${spans.join(" and ")}`] : [];
}

/** The comparisons that have words of their own in a clause: "exactly", where one could say "if the Progress to spare is 0". */
function idiomOf({ on }: Trigger, { amount, atLeast = 0, atMost }: Comparison): string | null {
  if (typeof amount === "number" || !isUnscaled(amount)) return null;
  const isOpen = atMost === undefined;
  if (on === "actStart" && amount.kind === "Counter" && amount.name === "act" && atLeast === 2 && isOpen)
    return " after the first";
  if (on === "hit" && amount.kind === "That" && typeof atLeast === "number" && isOpen) return ` for ${atLeast} or more`;
  if (on !== "clear" || amount.kind !== "That") return null;
  if (atLeast === 0 && atMost === 0) return " exactly";
  return atLeast === 1 && isOpen ? " with Progress to spare" : null;
}

/** "every third turn", "every third card destroyed", "every third time you clear a hazard exactly". */
function everyText({ on, where, from, when }: Trigger, every: number, moment: Line, context: TextContext): Line {
  const [{ noun, each }, nth] = [MOMENT_WORDS[on], `every ${ordinal(every)}`];
  if (each) return line`${each[0]}${nth} ${each[1]}${moment}`;
  if (noun && !from && !when && (!where || on === "hit"))
    return line`${nth} ${timesText({ kind: "Times", moment: on, where }, context, false)}`;
  return line`${nth} time ${moment}`;
}

/** "Once a turn, when you clear a hazard exactly, draw 1." */
export function triggerText(trigger: Trigger, outer: TextContext): Line {
  const { on, counter, where, when, from, every, effect } = trigger;
  const {
    noun,
    clause: [before, after = ""],
    that = "point",
    via,
  } = MOMENT_WORDS[on];
  const counterWords = (isPlural: boolean): Line =>
    counter === undefined ? line`any counter` : counterNoun(outer, counter, isPlural);
  const heading = {
    ...outer,
    betweenTurns: on === "turnEnd",
    that: hasCounter(on) ? `${counter === undefined ? "point" : formatLine(counterWords(false))} ${that}` : that,
  };
  const context = noun ? about(heading, nounBy(where, noun), where?.self) : heading;
  const subject = noun ? oneText(where, heading, noun) : hasCounter(on) ? counterWords(true) : [];
  const comparisons = when ? comparisonsOf(when) : [];
  const idioms = comparisons.map((each) => idiomOf(trigger, each) ?? "").join("");
  const rest = comparisons.filter((each) => !idiomOf(trigger, each));
  const moment = line`${subject}${after}${idioms}${sourceText(from, via)}`;
  const condition = rest.length > 0 ? line`${every ? " while" : ", if"} ${context.sayCondition(rest, context)}` : [];
  const opening = every
    ? everyText(trigger, every, line`${MOMENT_WORDS[on].each ? "" : before.replace(/^when /, "")}${moment}`, heading)
    : line`${before}${moment}`;
  const parts = [...limitText(trigger), line`${opening}${condition}`, clause(effect, context)];
  return capital(line`${joinLines(parts, ", ")}.`);
}
