import type { Moment } from "../language/amount.ts";
import type { Noun } from "./amounts.ts";

/** `#` stands for the card, or for the counter. */
export interface MomentWords {
  /** What it happens to, if that is a card. */
  readonly noun?: Noun;
  /** It opens a trigger. */
  readonly clause: string;
  /** As in "per hazard cleared this turn", or "per time Heat fell this turn". */
  readonly past: string;
  /** What `That` counts. */
  readonly that?: string;
}

export const MOMENT_WORDS: Readonly<Record<Moment, MomentWords>> = {
  play: { noun: "card", clause: "when you play #", past: "played", that: "Energy paid" },
  draw: { noun: "card or hazard", clause: "when you draw #", past: "drawn" },
  hit: { noun: "hazard", clause: "when you hit #", past: "hit", that: "Progress dealt" },
  clear: { noun: "hazard", clause: "when you clear #", past: "cleared", that: "Progress to spare" },
  discard: { noun: "hazard", clause: "when you discard #", past: "discarded" },
  hatch: { noun: "hazard", clause: "when # hatches", past: "hatched" },
  destroy: { noun: "card", clause: "when # is destroyed", past: "destroyed" },
  rise: { clause: "when you gain #", past: "# rose", that: "# gained" },
  fall: { clause: "when you lose #", past: "# fell", that: "# lost" },
  worldStart: { clause: "as the world begins", past: "the world began" },
  actStart: { clause: "as an act opens", past: "an act opened" },
  turnStart: { clause: "at the start of your turn", past: "a turn started" },
  turnEnd: { clause: "at the end of your turn", past: "a turn ended" },
};
