import type { Amount } from "../language/amount.ts";
import type { Ban, Change, RuleNumber } from "../language/powers.ts";
import { HAND_SIZE } from "../model/limits.ts";
import { cardsText, conditionText, measure, type Noun, valueText } from "./amounts.ts";
import type { TextContext } from "./context.ts";
import { capital, counted, type Icon, joinLines, type Line, line, term } from "./line.ts";
import { SOURCE_WORDS } from "./trigger-text.ts";

/** "Hits on # deal" 1 more "Progress". `#` is the cards that it is about, and `~` the s of a verb with one subject. */
interface NumberWords {
  readonly opening: string;
  readonly noun?: Noun;
  readonly icon: Icon;
  readonly unit: readonly [one: string, many?: string];
}

const NUMBER_WORDS: Readonly<Record<RuleNumber, NumberWords>> = {
  cost: { opening: "# cost~", noun: "hazard", icon: "progress", unit: [""] },
  energyCost: { opening: "# cost~", noun: "card", icon: "energy", unit: [" Energy"] },
  hit: { opening: "hits on # deal", noun: "hazard", icon: "progress", unit: [" Progress"] },
  keptProgress: { opening: "between turns, # keep~", noun: "hazard", icon: "progress", unit: [" Progress"] },
  hpLoss: { opening: "whenever you lose HP, you lose", icon: "hp", unit: [""] },
  draw: { opening: "whenever you draw, you draw", icon: "draw", unit: [" card", " cards"] },
  handSize: { opening: "your hand refills to", icon: "draw", unit: [" card", " cards"] },
  discards: { opening: "each turn you get", icon: "discard", unit: [" discard", " discards"] },
  hazardDraw: { opening: "whenever the world deals, it deals", icon: "hazard", unit: [" hazard", " hazards"] },
};

const BAN_WORDS: Readonly<Record<Ban, readonly [words: string, noun: Noun]>> = {
  hooks: ["# do~ nothing when cleared, hit, discarded or left", "hazard"],
  destroy: ["# cannot be destroyed", "card"],
  discard: ["# cannot be discarded", "hazard"],
  play: ["# cannot be played", "card"],
};

function about(words: string, { where }: Change, noun: Noun | undefined, context: TextContext): Line {
  const [before = "", after = ""] = words
    .replace("do~", where?.self ? "does" : "do")
    .replace("~", where?.self ? "s" : "")
    .split("#");
  return noun ? line`${before}${cardsText(where, context, noun, true)}${after}` : line`${before}`;
}

function byText(by: Amount, { icon, unit: [one, many = one] }: NumberWords, context: TextContext): Line {
  const [head, tail] = typeof by === "number" ? [by, []] : measure(by, context);
  const less = one === many ? "less" : "fewer";
  return line`${term(icon, `${Math.abs(head)} ${head < 0 ? less : "more"}${Math.abs(head) === 1 ? one : many}`)}${tail}`;
}

function factorText(times: number, { icon, unit: [one, many = one] }: NumberWords): Line {
  if (times === 0) return [term(icon, many ? `no${many}` : "nothing")];
  return [term(icon, `${times === 2 ? "double" : times === 0.5 ? "half" : `${times} ×`}${many}`)];
}

/** The changes that a designer would not word by the formula. */
function idiomOf(change: Change, context: TextContext): Line | null {
  const { of, by, times, max } = change;
  if ((times ?? max) !== undefined) return null;
  if (of === "handSize" && typeof by === "number")
    return line`your hand refills to ${term("draw", counted(HAND_SIZE + by, "card"))}`;
  if (of === "keptProgress" && typeof by === "number" && by > 0)
    return line`${about("# keep~", change, "hazard", context)} up to ${term("progress", `${by} Progress`)} between turns`;
  const isSaving = of === "discards" && typeof by === "object" && by.kind === "Counter" && by.name === "discardsLeft";
  if (!isSaving || by.max === undefined || (by.per ?? by.times ?? by.plus) !== undefined) return null;
  return line`save up to ${term("discard", counted(by.max, "unused discard"))} for a later turn`;
}

function numberText(change: Change, context: TextContext): Line {
  const { of = "cost", by, times, max } = change;
  const words = NUMBER_WORDS[of];
  const parts = [
    ...(by === undefined ? [] : [byText(by, words, context)]),
    ...(times === undefined ? [] : [factorText(times, words)]),
    ...(max === undefined ? [] : [line`at most ${valueText(max, context)}${words.unit.at(max === 1 ? 0 : -1) ?? ""}`]),
  ];
  return (
    idiomOf(change, context) ??
    line`${about(words.opening, change, words.noun, context)} ${joinLines(parts, ", then ")}`
  );
}

/** "While you have no Heat, hazards cost 1 more." */
export function changeText(change: Change, context: TextContext): Line {
  const { forbids, when, from } = change;
  const body = forbids
    ? about(BAN_WORDS[forbids][0], change, BAN_WORDS[forbids][1], context)
    : numberText(change, context);
  const source = from ? `${forbids ? " by" : ", if that is through"} ${SOURCE_WORDS[from]}` : "";
  return capital(line`${when ? line`while ${conditionText(when, context)}, ` : ""}${body}${source}.`);
}
