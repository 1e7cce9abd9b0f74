import { type Amount, comparisonsOf, isUnscaled } from "../language/amount.ts";
import type { Change } from "../language/powers.ts";
import { HAND_SIZE, MAX_AMOUNT } from "../model/limits.ts";
import { BAN_WORDS, keeps, NUMBER_WORDS, type NumberWords, type Topic } from "./change-words.ts";
import { about, type TextContext } from "./context.ts";
import { measure, valueText } from "./count-text.ts";
import { cardsText, nounBy, twinText } from "./filter-text.ts";
import { counted } from "./grammar.ts";
import { joinLines, type Line, line, term } from "./line.ts";
import { AIMED, sourceText } from "./moments.ts";
import { progressTerm } from "./names.ts";

function byText(by: Amount, { icon, unit: [one, many = one] }: NumberWords, context: TextContext): Line {
  const [head, tail] = typeof by === "number" ? [by, []] : measure(by, context, true);
  const less = one === many ? "less" : "fewer";
  return line`${term(icon, `${Math.abs(head)} ${head < 0 ? less : "more"}${Math.abs(head) === 1 ? one : many}`)}${tail}`;
}

function factorText(times: number, { icon, unit: [one, many = one] }: NumberWords): Line {
  if (times === 0) return [term(icon, many ? `no${many}` : "1")];
  const factor = times === 2 ? "twice" : times === 0.5 ? "half" : `${times} times`;
  return [term(icon, `${factor} as ${one === many ? "much" : "many"}${many}`)];
}

/** The changes that a designer would not word by the formula. */
function idiomOf({ of, by, times, max }: Change, topic: Topic): Line | null {
  if (of === "hpLoss" && typeof max === "number" && (by ?? times) === undefined)
    return max === 0
      ? line`you lose ${term("hp", "no HP")}${topic.from("to")}`
      : line`you lose ${term("hp", `at most ${max} HP`)} at a time${topic.from("to")}`;
  if ((times ?? max) !== undefined) return null;
  if (of === "handSize" && typeof by === "number")
    return line`your hand refills to ${term("draw", counted(Math.max(0, HAND_SIZE + by), "card"))}`;
  if (of === "keptProgress" && typeof by === "number" && by > 0)
    return line`${keeps(topic)} ${by === MAX_AMOUNT ? progressTerm("all") : line`up to ${progressTerm(by)}`} between turns`;
  const isSaving = of === "discards" && typeof by === "object" && by.kind === "Counter" && by.name === "discardsLeft";
  if (!isSaving || by.max === undefined || !isUnscaled({ ...by, max: undefined })) return null;
  return line`save up to ${term("discard", counted(by.max, "unused discard"))} for a later turn`;
}

function numberText({ by, times, max }: Change, words: NumberWords, context: TextContext): Line {
  const steps = [
    ...(by === undefined ? [] : [byText(by, words, context)]),
    ...(times === undefined ? [] : [factorText(times, words)]),
  ];
  if (max === undefined) return joinLines(steps, ", then ");
  if (max === 0 && steps.length === 0) return factorText(0, words);
  if (steps.length > 0) return line`${joinLines(steps, ", then ")}, but at most ${valueText(max, context)}`;
  return line`at most ${valueText(max, context)}${typeof max === "number" ? (words.unit.at(max === 1 ? 0 : -1) ?? "") : ""}`;
}

/** Whether a change holds only until a moment has happened more than `most` times this turn. */
function isUntil({ when = [] }: Change, moment: string, most: number): boolean {
  const [first, second] = comparisonsOf(when);
  const { amount, atLeast = 0, atMost } = first ?? {};
  if (second || typeof amount !== "object" || amount.kind !== "Times" || !isUnscaled(amount)) return false;
  return amount.moment === moment && !amount.where && amount.since !== "world" && atLeast === 0 && atMost === most;
}

/** A change of the turn's first hit, or of its first discard. A discard is counted before its hook, and a hit after its size. */
function firstText(change: Change, context: TextContext): Line | null {
  const { of, from, where } = change;
  if (of === "hit" && !where && (from ?? "card") === "card" && isUntil(change, "hit", 0))
    return line`your first hit each turn${from ? `, if ${AIMED} by a card,` : ""} deals ${numberText(change, NUMBER_WORDS[of], context)}`;
  return of === "hpLoss" && from === "discard" && isUntil(change, "discard", 1)
    ? line`on your first discard each turn, you lose ${numberText(change, NUMBER_WORDS[of], context)}`
    : null;
}

/** "while you have no Heat, hazards cost 1 more". `subject` takes the place of a number's usual opening. */
export function changeText(change: Change, outer: TextContext, subject?: Line): Line {
  const { of = "cost", forbids, where, when, from } = change;
  const { noun = "card", opening } = forbids ? BAN_WORDS[forbids] : NUMBER_WORDS[of];
  // A card's name has no plural.
  const isNamed = where?.template !== undefined && !where.self && !forbids;
  const topic: Topic = {
    cards: isNamed ? line`each ${cardsText(where, outer, noun, false)}` : cardsText(where, outer, noun, !where?.self),
    isNarrowed: where !== undefined,
    isOne: Boolean(where?.self || isNamed || twinText(where, outer)),
    source: from,
    from: (preposition) => sourceText(from, preposition),
  };
  const context = about(outer, nounBy(where, noun), where?.self);
  const first = firstText(change, context);
  if (first) return first;
  const body = forbids
    ? opening(topic)
    : (idiomOf(change, topic) ?? line`${subject ?? opening(topic)} ${numberText(change, NUMBER_WORDS[of], context)}`);
  if (!when) return body;
  // A condition on the card itself cannot come before that card is named.
  const condition = context.sayCondition(when, context);
  return where && condition.some(({ role }) => role === "pronoun")
    ? line`${body}, while ${condition}`
    : line`while ${condition}, ${body}`;
}
