import { type Amount, isUnscaled } from "../language/amount.ts";
import type { Ban, Change, RuleNumber } from "../language/powers.ts";
import { HAND_SIZE, MAX_AMOUNT } from "../model/limits.ts";
import { about, type Noun, type TextContext } from "./context.ts";
import { measure, valueText } from "./count-text.ts";
import { cardsText, nounBy } from "./filter-text.ts";
import { capital, counted, type Icon, joinLines, type Line, line, term } from "./line.ts";
import { sourceText } from "./moments.ts";

/** What the opening of a change's sentence is made of. */
interface Topic {
  /** The cards that it is about, and whether a filter narrows them. */
  readonly cards: Line;
  readonly isNarrowed: boolean;
  /** The ending of a verb that has those cards for its subject. */
  readonly s: string;
  from(preposition?: string): string;
}

interface Words {
  readonly noun?: Noun;
  opening(topic: Topic): Line;
}

/** "Hits on Slow hazards deal", and then 1 more "Progress". */
interface NumberWords extends Words {
  readonly icon: Icon;
  readonly unit: readonly [one: string, many?: string];
}

const costs = ({ cards, s }: Topic): Line => line`${cards} cost${s}`;
const CARDS = [" card", " cards"] as const;

const NUMBER_WORDS: Readonly<Record<RuleNumber, NumberWords>> = {
  cost: { noun: "hazard", icon: "progress", unit: [""], opening: costs },
  energyCost: { noun: "card", icon: "energy", unit: [" Energy"], opening: costs },
  hit: {
    ...{ noun: "hazard", icon: "progress", unit: [" Progress"] },
    opening: ({ cards, isNarrowed, from }) => line`hits${from("from")}${isNarrowed ? line` on ${cards}` : ""} deal`,
  },
  keptProgress: {
    ...{ noun: "hazard", icon: "progress", unit: [" Progress"] },
    opening: ({ cards, s }) => line`between turns, ${cards} keep${s}`,
  },
  hpLoss: { icon: "hp", unit: [" HP"], opening: ({ from }) => line`when you would lose HP${from("to")}, lose` },
  draw: { icon: "draw", unit: CARDS, opening: ({ from }) => line`when you would draw cards${from()}, draw` },
  handSize: { icon: "draw", unit: CARDS, opening: () => line`your hand refills to` },
  discards: { icon: "discard", unit: [" discard", " discards"], opening: () => line`each turn you get` },
  hazardDraw: {
    ...{ icon: "hazard", unit: [" hazard", " hazards"] },
    opening: ({ from }) => line`when you would draw hazards${from()}, draw`,
  },
};

const BAN_WORDS: Readonly<Record<Ban, Words>> = {
  hooks: { noun: "hazard", opening: ({ cards, s }) => line`${cards} ${s ? "is" : "are"} silenced` },
  destroy: { noun: "card or hazard", opening: ({ cards, from }) => line`${cards} cannot be destroyed${from("by")}` },
  discard: { noun: "card or hazard", opening: ({ cards, from }) => line`${cards} cannot be discarded${from("by")}` },
  play: { noun: "card", opening: ({ cards }) => line`${cards} cannot be played` },
};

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
function idiomOf({ of, by, times, max }: Change, { cards, s }: Topic): Line | null {
  if ((times ?? max) !== undefined) return null;
  if (of === "handSize" && typeof by === "number")
    return line`your hand refills to ${term("draw", counted(Math.max(0, HAND_SIZE + by), "card"))}`;
  if (of === "keptProgress" && typeof by === "number" && by > 0)
    return line`${cards} keep${s} ${by === MAX_AMOUNT ? "" : "up to "}${term("progress", `${by === MAX_AMOUNT ? "all" : by} Progress`)} between turns`;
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
  if (steps.length > 0) return line`${joinLines(steps, ", then ")}, but at most ${valueText(max, context)}`;
  return line`at most ${valueText(max, context)}${typeof max === "number" ? (words.unit.at(max === 1 ? 0 : -1) ?? "") : ""}`;
}

/** "While you have no Heat, hazards cost 1 more." */
export function changeText(change: Change, outer: TextContext): Line {
  const { of = "cost", forbids, where, when, from } = change;
  const { noun = "card", opening } = forbids ? BAN_WORDS[forbids] : NUMBER_WORDS[of];
  const topic: Topic = {
    cards: cardsText(where, outer, noun, !where?.self),
    isNarrowed: where !== undefined,
    s: where?.self ? "s" : "",
    from: (preposition) => sourceText(from, preposition),
  };
  const context = about(outer, nounBy(where, noun), where?.self);
  const body = forbids
    ? opening(topic)
    : (idiomOf(change, topic) ?? line`${opening(topic)} ${numberText(change, NUMBER_WORDS[of], context)}`);
  if (!when) return capital(line`${body}.`);
  // A condition on the card itself cannot come before that card is named.
  const condition = context.sayCondition(when, context);
  return capital(where ? line`${body}, while ${condition}.` : line`while ${condition}, ${body}.`);
}
