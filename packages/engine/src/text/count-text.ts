import type { Amount, Count, Stat } from "../language/amount.ts";
import { mention, possessive, type TextContext } from "./context.ts";
import { cardsText, inPile, nounOf, oneText } from "./filter-text.ts";
import { formatNumber, inflected } from "./grammar.ts";
import { type Line, line } from "./line.ts";
import { hasCounter, MOMENT_WORDS } from "./moments.ts";
import { counterTerm, markTerm } from "./names.ts";

type CountOf<K> = Extract<Count, { kind: K }>;

export const STAT_WORDS: Readonly<Record<Stat, string>> = {
  cost: "cost",
  energyCost: "Energy cost",
  progress: "Progress",
  timer: "timer",
  frozen: "frost",
};

/** The counters that are a number of things. */
const COUNTER_NOUNS: ReadonlyMap<string, string> = new Map([
  ["turn", "turn"],
  ["act", "act"],
  ["discardsLeft", "unused discard"],
  ["snatches", "due snatch"],
]);

export function counterNoun({ world }: TextContext, name: string, isPlural: boolean): Line {
  const noun = COUNTER_NOUNS.get(name);
  return line`${noun ? inflected(noun, isPlural) : counterTerm(world, name)}`;
}

export function sinceText({ since }: CountOf<"Times">): string {
  return since === "world" ? "in this world" : "this turn";
}

function statText({ name, of = "self" }: CountOf<"Stat">, context: TextContext): Line {
  return line`${possessive(mention(context, of))} ${STAT_WORDS[name]}`;
}

/** "hazards cleared", "hit on this card". */
export function timesText(count: CountOf<"Times">, context: TextContext, isPlural: boolean): Line {
  const { moment, counter, where } = count;
  const [{ noun, past }, times] = [MOMENT_WORDS[moment], inflected("time", isPlural)];
  if (!noun) {
    const what = counter === undefined ? "a counter" : counterNoun(context, counter, true);
    return line`${times} ${hasCounter(moment) ? line`${what} ` : ""}${past}`;
  }
  if (moment === "hit")
    return line`${inflected("hit", isPlural)}${where ? line` on ${oneText(where, context, noun)}` : ""}`;
  if (where?.self) return line`${times} ${oneText(where, context, noun)} was ${past}`;
  return line`${cardsText(where, context, noun, isPlural)} ${past}`;
}

/** The things that a count counts: "hazard in hand", "cards played this turn". */
export function unitText(count: Count, context: TextContext, isPlural: boolean): Line {
  switch (count.kind) {
    case "Counter":
      return counterNoun(context, count.name, isPlural);
    case "Cards":
      return cardsText(count.where, context, nounOf(count.in), isPlural, inPile(count.in));
    case "Times":
      return line`${timesText(count, context, isPlural)} ${sinceText(count)}`;
    case "Mark": {
      const { name, of = "self" } = count;
      const place = of === "hand" ? " in hand" : line` on ${mention(context, of)}`;
      return line`${markTerm(context.world, name)}${of === "self" && name === context.mark ? "" : place}`;
    }
    case "Stat":
      return line`${inflected("point", isPlural)} of ${statText(count, context)}`;
    case "That":
      return line`${context.that}`;
  }
}

/** A present value, on the table. `words` puts the count's value as its sentence needs it. */
export function nowText(
  count: Count,
  context: TextContext,
  words = (value: number) => `now ${Math.max(0, value)}`,
): Line {
  const now = context.now?.(count, context.field) ?? null;
  return now === null ? [] : [{ text: ` (${words(now)})`, isLive: true }];
}

/**
 * A count as a number to put in a sentence, and the words that end that sentence: 2 and ", +1 per hazard in hand".
 * In a `by`, a number below 0 makes the sentence speak of a loss, and the words go by the size of that.
 */
export function measure(count: Count, context: TextContext, isSigned: boolean): [head: number, tail: Line] {
  const { per = 1, times = 1, plus = 0, max } = count;
  const hasBase = plus > 0 || (times < 0 && (plus < 0 || !isSigned));
  const head = hasBase ? (isSigned ? plus : Math.max(0, plus)) : times;
  const sign = head < 0 ? -1 : 1;
  const isLeft = count.kind === "Counter" && count.name === "energy";
  const each = line`per ${per > 1 ? `${per} ` : ""}${unitText(count, context, per > 1)}${isLeft ? " left" : ""}`;
  return [
    head,
    [
      hasBase
        ? line`, ${times * sign < 0 ? "" : "+"}${formatNumber(times * sign)} ${each}`
        : line` ${each}${plus === 0 ? "" : `, minus ${-plus}`}`,
      max === undefined
        ? []
        : line`, ${sign > 0 ? "up to" : "at least"} ${formatNumber(max * sign)}${hasBase ? " in all" : ""}`,
      nowText(count, context, (value) => {
        const total = formatNumber(isSigned ? value * sign : Math.max(0, value));
        if (max !== undefined) return `now ${total}`;
        // Straight after "per Noise", "now 3" would be read as the Noise.
        return context.isLater ? `${total} for now` : `${total} in all`;
      }),
    ].flat(),
  ];
}

function wholeText(count: Count, context: TextContext): Line {
  if (count.kind === "Stat") return statText(count, context);
  const units = unitText(count, context, true);
  if (count.kind !== "Counter")
    return line`the ${count.kind === "Cards" || count.kind === "Times" ? "number of " : ""}${units}`;
  return count.name === "turn" || count.name === "act"
    ? line`the ${counterNoun(context, count.name, false)} number`
    : line`your ${units}`;
}

/** An amount that stands alone: "3", "your Heat", "half your max HP". */
export function valueText(amount: Amount, context: TextContext): Line {
  if (typeof amount === "number") return line`${formatNumber(amount)}`;
  const { per = 1, times = 1, plus = 0, max } = amount;
  const whole = wholeText(amount, context);
  const part = per === 1 ? whole : per === 2 ? line`half ${whole}` : line`${whole} ÷ ${per}`;
  const factor = Math.abs(times);
  const size = factor === 1 ? part : line`${factor === 2 ? "twice" : `${factor} ×`} ${part}`;
  const sum =
    times < 0
      ? line`${formatNumber(plus)} minus ${size}`
      : line`${size}${plus === 0 ? "" : plus > 0 ? ` plus ${plus}` : ` minus ${-plus}`}`;
  return max === undefined ? sum : line`${sum} (up to ${formatNumber(max)})`;
}

/** The letters that stand for counts. None is X, which is a cost. */
export const LETTERS = ["N", "M", "K"] as const;

/** ", where N is your Heat", for the counts that `LETTERS` stand for in turn. */
export function lettersText(counts: readonly Count[], context: TextContext): Line {
  return counts.flatMap(
    (count, place) =>
      line`${place === 0 ? ", where" : " and"} ${LETTERS[place] ?? ""} is ${valueText(count, context)}${nowText(count, context)}`,
  );
}
