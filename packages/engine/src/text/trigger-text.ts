import { type Comparison, comparisonsOf, isCount, isUnscaled } from "../language/amount.ts";
import type { Trigger } from "../language/powers.ts";
import { walkEffect } from "../language/walk.ts";
import { clause } from "./clauses.ts";
import { about, type TextContext } from "./context.ts";
import { counterNoun, timesText } from "./count-text.ts";
import { nounBy, oneText } from "./filter-text.ts";
import { formatBounds, formatTimes, ordinal } from "./grammar.ts";
import { formatLine, joinLines, type Line, line, type Span } from "./line.ts";
import { AIMED, hasCounter, MOMENT_WORDS, sourceText } from "./moments.ts";

const SPARE: Span = { text: " with Progress to spare" };

function limitText({ limit = {} }: Trigger, { host }: TextContext): Line[] {
  // A hazard is never taken to another world.
  const spanText = { turn: "a turn", world: host === "world" ? "only" : "in each world" };
  const spans = (["turn", "world"] as const).flatMap((span) => {
    const times = limit[span];
    return times ? `${times > 2 ? `up to ${formatTimes(times)}` : formatTimes(times)} ${spanText[span]}` : [];
  });
  return spans.length > 0 ? [line`${spans.join(" and ")}`] : [];
}

/** The comparisons that have words of their own in a clause: "exactly", where one could say "if the Progress to spare is 0". */
function idiomOf({ on }: Trigger, { amount, atLeast = 0, atMost }: Comparison): Span | null {
  if (typeof amount === "number" || !isUnscaled(amount)) return null;
  const isOpen = atMost === undefined;
  if (on === "actStart" && amount.kind === "Counter" && amount.name === "act" && atLeast === 2 && isOpen)
    return { text: " after the first" };
  if (on === "hit" && amount.kind === "That" && typeof atLeast === "number" && isOpen)
    return { text: ` for ${atLeast} or more` };
  if (on === "play" && amount.kind === "That" && typeof atLeast === "number" && isOpen)
    return { text: ` for ${atLeast} or more Energy` };
  if (on !== "clear" || amount.kind !== "That") return null;
  if (atLeast === 0 && atMost === 0) return { text: " exactly" };
  return atLeast === 1 && isOpen ? SPARE : null;
}

/** "every third turn", "every third card destroyed", "every third time you clear a hazard exactly". */
function everyText({ on, where, from, when }: Trigger, every: number, moment: Line, context: TextContext): Line {
  const [{ noun, each }, nth] = [MOMENT_WORDS[on], `every ${ordinal(every)}`];
  if (each) return line`${each[0]}${nth} ${each[1]}${moment}`;
  if (noun && !from && !when && (!where || on === "hit"))
    return line`${nth} ${timesText({ kind: "Times", moment: on, where }, context, false)}`;
  return line`${nth} time ${moment}`;
}

/** The openings that take in a whole trigger but its effect, and whether they say its limit too. */
function openingOf(trigger: Trigger, context: TextContext): [opening: Line, saysLimit: boolean] | null {
  const { on, counter, where, when = [], from, every, limit = {} } = trigger;
  const [
    [first, second],
    {
      noun,
      clause: [before],
    },
  ] = [comparisonsOf(when), MOMENT_WORDS[on]];
  const { amount, atLeast = 0, atMost } = first ?? {};
  if ((where ?? from ?? every ?? second) !== undefined || !isCount(amount) || !isUnscaled(amount)) return null;
  if (
    on === "fall" &&
    amount.kind === "Counter" &&
    amount.name === counter &&
    atLeast === 0 &&
    typeof atMost === "number"
  )
    return [line`when your ${counterNoun(context, counter, true)} falls to ${formatBounds(0, atMost)}`, false];
  const isOwn =
    on === "play" && amount.kind === "Times" && amount.moment === on && !amount.where && amount.since !== "world";
  const isOnce = limit.turn === 1 && !limit.world && atMost === undefined;
  return isOwn && isOnce && typeof atLeast === "number" && atLeast > 0
    ? [line`when ${before}your ${ordinal(atLeast)} ${noun ?? ""} in a turn`, true]
    : null;
}

function viaText({ on, from }: Trigger): string {
  if (from === "card" && (on === "hit" || on === "clear")) return ` with a card's ${AIMED} hit`;
  return on === "discard" && from === on ? "" : sourceText(from, MOMENT_WORDS[on].via);
}

/** Whether two triggers differ only in that one is for a clear and the other for a discard, and count nothing. */
function isEitherWayOut(first: Trigger | undefined, second: Trigger | undefined): boolean {
  if (first?.on !== "clear" || second?.on !== "discard" || (first.when ?? first.from ?? first.every ?? first.limit))
    return false;
  return JSON.stringify({ ...first, on: second.on }) === JSON.stringify(second);
}

/** A clause for each trigger, or one for such a pair: "when you clear or discard a hazard, draw 1". */
export function triggersText(triggers: readonly Trigger[], context: TextContext): Line[] {
  return triggers.flatMap((trigger, place) => {
    if (isEitherWayOut(triggers[place - 1], trigger)) return [];
    return [triggerText(trigger, context, isEitherWayOut(trigger, triggers[place + 1]) ? "or discard " : "")];
  });
}

/** "once a turn, when you clear a hazard exactly, draw 1". */
export function triggerText(trigger: Trigger, outer: TextContext, otherVerb = ""): Line {
  const { on, counter, where, when, from, every, effect } = trigger;
  const {
    noun,
    clause: [usual, after = ""],
    that = "point",
  } = MOMENT_WORDS[on];
  const before = on === "discard" && from === on ? "you spend a discard on " : usual + otherVerb;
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
  const idioms = comparisons.flatMap((each) => idiomOf(trigger, each) ?? []);
  const rest = comparisons.filter((each) => !idiomOf(trigger, each));
  const moment = line`${subject}${after}${idioms}${viaText(trigger)}`;
  const condition = rest.length > 0 ? line`${every ? " while" : ", if"} ${context.sayCondition(rest, context)}` : [];
  const opening = every
    ? everyText(trigger, every, line`${MOMENT_WORDS[on].each ? "" : before}${moment}`, heading)
    : noun || hasCounter(on)
      ? line`when ${before}${moment}`
      : line`${before}${moment}`;
  const [head, saysLimit] = openingOf(trigger, context) ?? [line`${opening}${condition}`, false];
  const isSized = hasCounter(on) || on === "hit" || (idioms.length === 1 && idioms[0] === SPARE);
  const isOneStep = [...walkEffect(effect)].every(
    ({ effect: step }) => step.kind === "With" || !context.ruleFor(step).nests,
  );
  const isThatSaid = isSized && isOneStep && rest.length === 0 && !every;
  const parts = [...(saysLimit ? [] : limitText(trigger, outer)), head, clause(effect, { ...context, isThatSaid })];
  return joinLines(parts, ", ");
}
