import type { Ban, RuleNumber, Source } from "../language/powers.ts";
import type { Noun } from "./context.ts";
import { type Icon, type Line, line } from "./line.ts";
import { AIMED } from "./moments.ts";

/** What the opening of a change's sentence is made of. */
export interface Topic {
  /** The cards that it is about, and whether a filter narrows them. */
  readonly cards: Line;
  readonly isNarrowed: boolean;
  /** The ending of a verb that has those cards for its subject. */
  readonly s: string;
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

const costs = ({ cards, s }: Topic): Line => line`${cards} cost${s}`;
const drawing =
  (what: string) =>
  ({ source, from }: Topic): Line =>
    source === "card"
      ? line`your cards draw`
      : line`when${source ? `${from("").slice(1)} would have you` : " you would"} draw ${what}, draw`;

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
    opening: ({ cards, s }) => line`between turns, ${cards} keep${s}`,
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
  hooks: { noun: "hazard", opening: ({ cards, s }) => line`${cards} ${s ? "is" : "are"} silenced` },
  destroy: { noun: "card or hazard", opening: ({ cards, from }) => line`${cards} cannot be destroyed${from("by")}` },
  discard: { noun: "card or hazard", opening: ({ cards, from }) => line`${cards} cannot be discarded${from("by")}` },
  play: { noun: "card", opening: ({ cards }) => line`${cards} cannot be played` },
};
