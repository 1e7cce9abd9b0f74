import type { Ban, RuleNumber, Source } from "../language/powers.ts";
import type { Noun } from "./context.ts";
import { type Icon, type Line, line } from "./line.ts";
import { AIMED, SOURCE_WORDS } from "./moments.ts";

/** What the opening of a change's sentence is made of. */
export interface Topic {
  /** The cards that it is about, and whether a filter narrows them. */
  readonly cards: Line;
  readonly isNarrowed: boolean;
  /** Whether they take a verb in the singular. */
  readonly isOne: boolean;
  readonly source?: Source;
  from(preposition?: string): string;
}

interface Words {
  readonly noun?: Noun;
  opening(topic: Topic): Line;
}

/** "Hits on Slow hazards deal", and then 1 more "Progress". */
export interface NumberWords extends Words {
  readonly icon: Icon;
  readonly unit: readonly [one: string, many?: string];
}

const costs = ({ cards, isOne }: Topic): Line => (isOne ? line`${cards} costs` : line`${cards} cost`);
const drawing =
  (what: string) =>
  ({ source }: Topic): Line => {
    if (source === "card") return line`your cards draw`;
    return source
      ? line`when ${SOURCE_WORDS[source]} would have you draw ${what}, draw`
      : line`when you would draw ${what}, draw`;
  };

export const keeps = ({ cards, isOne }: Topic): Line => (isOne ? line`${cards} keeps` : line`${cards} keep`);

function hitsText({ cards, isNarrowed, source, from }: Topic): Line {
  const hits = source === "card" ? `your cards' ${AIMED} hits` : source === "sweep" ? "sweeps" : `hits${from("from")}`;
  return line`${hits}${isNarrowed ? line` on ${cards}` : ""} deal`;
}

const CARDS = [" card", " cards"] as const;

export const NUMBER_WORDS: Readonly<Record<RuleNumber, NumberWords>> = {
  cost: { noun: "hazard", icon: "progress", unit: [""], opening: costs },
  energyCost: { noun: "card", icon: "energy", unit: [" Energy"], opening: costs },
  hit: {
    ...{ noun: "hazard", icon: "progress", unit: [" Progress"] },
    opening: hitsText,
  },
  keptProgress: {
    ...{ noun: "hazard", icon: "progress", unit: [" Progress"] },
    opening: (topic) => line`between turns, ${keeps(topic)}`,
  },
  hpLoss: { icon: "hp", unit: [" HP"], opening: ({ from }) => line`when you would lose HP${from("to")}, lose` },
  draw: { icon: "draw", unit: CARDS, opening: drawing("cards") },
  handSize: { icon: "draw", unit: CARDS, opening: () => line`your hand refills to` },
  discards: { icon: "discard", unit: [" discard", " discards"], opening: () => line`each turn you get` },
  hazardDraw: {
    ...{ icon: "hazard", unit: [" hazard", " hazards"] },
    opening: drawing("hazards"),
  },
};

export const BAN_WORDS: Readonly<Record<Ban, Words>> = {
  hooks: {
    noun: "hazard",
    opening: ({ cards, isOne }) => (isOne ? line`${cards} is silenced` : line`${cards} are silenced`),
  },
  destroy: { noun: "card or hazard", opening: ({ cards, from }) => line`${cards} cannot be destroyed${from("by")}` },
  discard: { noun: "card or hazard", opening: ({ cards, from }) => line`${cards} cannot be discarded${from("by")}` },
  play: { noun: "card", opening: ({ cards }) => line`${cards} cannot be played` },
};
