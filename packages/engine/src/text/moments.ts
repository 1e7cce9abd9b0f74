import type { Moment } from "../language/amount.ts";
import type { Source } from "../language/powers.ts";
import type { Noun } from "./context.ts";

export interface MomentWords {
  /** What it happens to, if that is a card. */
  readonly noun?: Noun;
  /** It opens a trigger, after "when" unless it is of the clock. The card or the counter, if there is one, goes after the first part. */
  readonly clause: readonly [before: string, after?: string];
  /** For a moment of the clock, what goes before and after "every third". */
  readonly each?: readonly [before: string, after: string];
  /** As in "per hazard cleared this turn", or "per time Heat fell this turn". */
  readonly past: string;
  /** What `That` counts. A counter's name goes before it. */
  readonly that?: string;
  /** It goes before a source. */
  readonly via?: string;
}

export const MOMENT_WORDS: Readonly<Record<Moment, MomentWords>> = {
  play: { noun: "card", clause: ["you play "], past: "played", that: "Energy paid" },
  draw: { noun: "card or hazard", clause: ["you draw "], past: "drawn" },
  hit: { noun: "hazard", clause: ["you hit "], past: "hit", that: "Progress dealt", via: "with" },
  clear: { noun: "hazard", clause: ["you clear "], past: "cleared", that: "Progress to spare", via: "with" },
  discard: { noun: "hazard", clause: ["you discard "], past: "discarded", via: "with" },
  hatch: { noun: "hazard", clause: ["", " hatches"], past: "hatched" },
  destroy: { noun: "card", clause: ["", " is destroyed"], past: "destroyed", via: "by" },
  rise: { clause: ["you gain "], past: "rose", that: "gained", via: "from" },
  fall: { clause: ["you lose "], past: "fell", that: "lost", via: "to" },
  worldStart: { clause: ["as the world begins"], past: "the world began" },
  actStart: { clause: ["as an act opens"], each: ["", "act"], past: "an act opened" },
  turnStart: { clause: ["at the start of your turn"], each: ["", "turn"], past: "a turn started" },
  turnEnd: { clause: ["at the end of your turn"], each: ["at the end of ", "turn"], past: "a turn ended" },
};

export function hasCounter(moment: Moment): boolean {
  return moment === "rise" || moment === "fall";
}

export const SOURCE_WORDS: Readonly<Record<Source, string>> = {
  card: "your own cards",
  sweep: "a sweep",
  discard: "a discard",
  hook: "a hazard",
  rules: "the rules or a keepsake",
};

/** The source `card`, where it is that of a hit: a card's sweep is not one. */
export const AIMED = "aimed";

/** " with a sweep", or nothing if any source will do. */
export function sourceText(from: Source | undefined, preposition = "through"): string {
  return from ? ` ${preposition} ${SOURCE_WORDS[from]}` : "";
}
