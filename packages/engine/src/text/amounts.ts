// Amounts, conditions and filters in words. Each is made of the others, so they are worded in one place.
import {
  type Amount,
  type Comparison,
  type Condition,
  type Count,
  comparisonsOf,
  type Filter,
  type Pile,
  type Stat,
} from "../language/amount.ts";
import { resourceOf } from "../model/resources.ts";
import { IT, mention, type TextContext } from "./context.ts";
import { formatRange, joinLines, type Line, line, term } from "./line.ts";
import { MOMENT_WORDS } from "./moments.ts";
import { cardName, markTerm } from "./names.ts";

export const PILE_WORDS: Readonly<Record<Pile, string>> = {
  hand: "in hand",
  draw: "in your draw pile",
  discard: "in your discard pile",
  played: "played this turn",
  held: "set aside",
  destroyed: "destroyed",
};

/** What may be meant where a filter does not say. */
export type Noun = "card" | "hazard" | "card or hazard";

function nounText(
  { is, keyword, template, givesTools }: Filter,
  context: TextContext,
  noun: Noun,
  isPlural: boolean,
): Line {
  if (template !== undefined)
    return line`${keyword ? `${keyword} ` : ""}${cardName(context.world, template)}${isPlural ? " cards" : ""}`;
  const known = is === "player" ? "card" : (is ?? (givesTools ? "hazard" : noun));
  if (known === "card or hazard")
    return line`${keyword ? `${keyword}${isPlural ? " cards" : ""}` : isPlural ? "cards and hazards" : known}`;
  return line`${keyword ? `${keyword} ` : ""}${known}${isPlural ? "s" : ""}`;
}

function notText(not: Filter, context: TextContext, noun: Noun, isPlural: boolean): Line {
  const [only, other] = Object.keys(not);
  const verb = isPlural ? "are" : "is";
  if (!other && not.mark !== undefined) return line` without ${markTerm(context.world, not.mark)}`;
  if (!other && (only === "keyword" || only === "template"))
    return line` that ${verb} not ${not.keyword ?? not.template ?? ""}`;
  return line` that ${verb} not ${isPlural ? cardsText(not, context, noun, true) : oneText(not, context, noun)}`;
}

/** "Slow hazard with Rust", with no article. `place` goes straight after the noun. */
export function cardsText(
  filter: Filter | undefined,
  context: TextContext,
  noun: Noun,
  isPlural: boolean,
  place = "",
): Line {
  const { self, frozen, upgradable, mark, beside, after, givesTools, not, when } = filter ?? {};
  const either = (value: boolean | undefined, yes: string, no: string): string =>
    value === undefined ? "" : value ? yes : no;
  const gives = ` that give${isPlural ? "" : "s"}`;
  return [
    line`${either(self, "", "other ")}${either(frozen, "frozen ", "unfrozen ")}${either(upgradable, "upgradable ", "unupgradable ")}`,
    self ? line`${context.self}` : nounText(filter ?? {}, context, frozen ? "card" : noun, isPlural),
    line`${place && !self && !beside && !after && !frozen ? ` ${place}` : ""}`,
    mark === undefined ? [] : line` with ${markTerm(context.world, mark)}`,
    beside ? line` beside ${mention(context, beside)}` : [],
    after ? line` after ${mention(context, after)}` : [],
    line`${either(givesTools, `${gives} tools`, `${gives} no tools`)}`,
    not ? notText(not, context, noun, isPlural) : [],
    when ? line` (if ${conditionText(when, { ...context, it: IT })})` : [],
  ].flat();
}

/** "a hazard", "an Obstructed hazard", "another card", "this card". */
export function withArticle(words: Line): Line {
  const [first, ...rest] = words;
  if (!first || first.card) return words;
  if (first.text.startsWith("other ")) return [{ ...first, text: `an${first.text}` }, ...rest];
  return line`${/^[aeiou]/i.test(first.text) ? "an" : "a"} ${words}`;
}

export function oneText(filter: Filter | undefined, context: TextContext, noun: Noun, place = ""): Line {
  const words = cardsText(filter, context, noun, false, place);
  return filter?.self ? words : withArticle(words);
}

export function nounOf(pile: Pile = "hand"): Noun {
  return pile === "hand" ? "card or hazard" : "card";
}

const STAT_WORDS: Readonly<Record<Stat, string>> = {
  cost: "cost",
  energyCost: "Energy cost",
  progress: "Progress",
  timer: "timer",
  frozen: "frost",
};

function statText({ name, of = "self" }: Extract<Count, { kind: "Stat" }>, context: TextContext): Line {
  const owner = mention(context, of);
  return owner === IT ? line`its ${STAT_WORDS[name]}` : line`${owner}'s ${STAT_WORDS[name]}`;
}

const COUNTER_NOUNS: Readonly<Record<string, string>> = {
  turn: "turn",
  act: "act",
  discardsLeft: "unused discard",
  snatches: "due snatch",
};

/** The things that a count counts: "hazard in hand", "cards played this turn". */
function unitText(count: Count, context: TextContext, isPlural: boolean): Line {
  const { world } = context;
  switch (count.kind) {
    case "Counter": {
      const { name, icon, label } = resourceOf(world, count.name);
      const noun = Object.hasOwn(COUNTER_NOUNS, name) ? COUNTER_NOUNS[name] : undefined;
      return noun ? line`${noun}${isPlural ? (noun.endsWith("ch") ? "es" : "s") : ""}` : [term(icon, label)];
    }
    case "Cards":
      return cardsText(count.where, context, nounOf(count.in), isPlural, PILE_WORDS[count.in ?? "hand"]);
    case "Times": {
      const { noun, past } = MOMENT_WORDS[count.moment];
      const since = count.since === "world" ? "in this world" : "this turn";
      const counter = count.counter === undefined ? "anything" : resourceOf(world, count.counter).label;
      if (noun) return line`${cardsText(count.where, context, noun, isPlural)} ${past} ${since}`;
      return line`time${isPlural ? "s" : ""} ${past.replace("#", counter)} ${since}`;
    }
    case "Mark":
      return line`${markTerm(world, count.name)} ${count.of === "hand" ? "in hand" : line`on ${mention(context, count.of ?? "self")}`}`;
    case "Stat":
      return line`point${isPlural ? "s" : ""} of ${statText(count, context)}`;
    case "That":
      return line`${context.that}`;
  }
}

const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);

/**
 * A count as a number to put in a sentence, and the words that end that sentence: 2 and ", +1 per hazard in hand".
 * If the number is below 0 the sentence speaks of a loss, and the words go by the size of it.
 */
export function measure(count: Count, context: TextContext): [head: number, tail: Line] {
  const { per = 1, times = 1, plus = 0, max } = count;
  const head = plus > 0 || (plus < 0 && times < 0) ? plus : times;
  const sign = head < 0 ? -1 : 1;
  const each = line`per ${per > 1 ? `${per} ` : ""}${unitText(count, context, per > 1)}`;
  const now = context.now?.(count, context.field) ?? null;
  return [
    head,
    [
      plus !== 0 && head === plus
        ? line`, ${signed(times * sign)} ${each}`
        : line` ${each}${plus === 0 ? "" : `, less ${-plus}`}`,
      max === undefined ? [] : line`, ${sign > 0 ? "up to" : "at least"} ${max * sign}`,
      now === null ? [] : [{ text: ` (now ${Math.max(0, now * sign)})`, isLive: true }],
    ].flat(),
  ];
}

function wholeText(count: Count, context: TextContext): Line {
  if (count.kind === "Stat") return statText(count, context);
  const units = unitText(count, context, true);
  if (count.kind !== "Counter")
    return line`the ${count.kind === "Cards" || count.kind === "Times" ? "number of " : ""}${units}`;
  return count.name === "turn" || count.name === "act" ? line`the ${count.name}` : line`your ${units}`;
}

/** An amount that stands alone: "3", "your Heat", "half your max HP". */
export function valueText(amount: Amount, context: TextContext): Line {
  if (typeof amount === "number") return line`${amount}`;
  const { per = 1, times = 1, plus = 0, max } = amount;
  const whole = wholeText(amount, context);
  const part = per === 1 ? whole : per === 2 ? line`half ${whole}` : line`${whole} ÷ ${per}`;
  const size = Math.abs(times) === 1 ? part : line`${Math.abs(times)} × ${part}`;
  const sum =
    times < 0
      ? line`${plus} less ${size}`
      : line`${size}${plus === 0 ? "" : plus > 0 ? ` plus ${plus}` : ` less ${-plus}`}`;
  return max === undefined ? sum : line`${sum} (up to ${max})`;
}

function boundsText(least: number, most: number | undefined): string {
  if (most === undefined) return `${least} or more`;
  return least === 0 && most > 0 ? `${most} or less` : formatRange(least, most);
}

/** "you have no hazards in hand", "it has 3 or more Rust". Null where only "… is …" reads well. */
function havingText(count: Count, least: number, most: number | undefined, context: TextContext): Line | null {
  if ((count.per ?? count.times ?? count.plus ?? count.max) !== undefined) return null;
  const isAny = least === 1 && most === undefined;
  const bounds = most === 0 ? "no" : boundsText(least, most);
  if (count.kind === "Mark" && count.of !== "hand")
    return line`${mention(context, count.of ?? "self")} has ${markTerm(context.world, count.name, isAny ? undefined : bounds)}`;
  if (count.kind !== "Cards") return null;
  if (isAny) return line`you have ${oneText(count.where, context, nounOf(count.in), PILE_WORDS[count.in ?? "hand"])}`;
  return line`you have ${bounds.replace("less", "fewer")} ${unitText(count, context, most !== 1 || least !== 1)}`;
}

function comparisonText({ amount, atLeast = 0, atMost }: Comparison, context: TextContext): Line {
  const value = valueText(amount, context);
  if (typeof atLeast === "number" && typeof atMost !== "object")
    return (
      (typeof amount === "object" && havingText(amount, atLeast, atMost, context)) ||
      line`${value} is ${boundsText(atLeast, atMost)}`
    );
  const bounds = [
    ...(atLeast === 0 ? [] : [line`at least ${valueText(atLeast, context)}`]),
    ...(atMost === undefined ? [] : [line`at most ${valueText(atMost, context)}`]),
  ];
  return line`${value} is ${joinLines(bounds, " and ")}`;
}

export function conditionText(condition: Condition, context: TextContext): Line {
  return joinLines(
    comparisonsOf(condition).map((each) => comparisonText(each, context)),
    ", ",
    " and ",
  );
}
