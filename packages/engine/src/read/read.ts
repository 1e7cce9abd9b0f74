// Amounts, conditions, filters and changes are each made of the others, so they are read in one place.
import {
  type Amount,
  type Comparison,
  type Condition,
  type Count,
  comparisonsOf,
  type Filter,
  type Stat,
  scaled,
} from "../language/amount.ts";
import type { Ban, Change, RuleNumber, Source } from "../language/powers.ts";
import { LIMITS, MAX_VALUE } from "../model/limits.ts";
import { countOf } from "../model/lists.ts";
import { readCounter } from "../model/resources.ts";
import { kitOf } from "../model/rulebook.ts";
import { BY_RULES, lockedTurns, type Snapshot } from "../model/state.ts";
import type { SeenCard } from "../view/seen.ts";
import { matchesFace, readMark } from "./card.ts";
import { hostsOn, TOPICS } from "./hosts.ts";
import { placesAfter } from "./rows.ts";
import { wholeCount, wholeFilter } from "./shapes.ts";
import { isHazardSeen, pileOf, type Reader, type Sight, see, subjectOf } from "./sight.ts";
import { areTwins, twinOf } from "./twins.ts";

const readStat = (sight: Sight, reader: Reader, known: Snapshot | undefined, stat: Stat): number => {
  if (!known || known.templateId === null || see(sight, reader, known).templateId === null) return 0;
  const { template } = kitOf(sight.rules, known);
  if (stat === "frozen") return lockedTurns(known.frozen ?? 0, sight.state.betweenTurns);
  if (stat === "progress" || stat === "timer") return known[stat] ?? 0;
  const printed =
    stat === "cost" ? template.kind === "world" && template.cost : template.kind === "player" && template.energyCost;
  if (typeof printed !== "number") return 0;
  return reader.isUnchanged ? printed : changed(sight, stat, printed, known, stat === "cost" ? "rules" : "card");
};

const marksSeen = (sight: Sight, reader: Reader, card: Snapshot | undefined, name: string): number =>
  readMark(sight, reader, card && see(sight, reader, card), name);

const marksInHand = (sight: Sight, reader: Reader, name: string): number =>
  sight.state.hand.reduce((sum, card) => sum + marksSeen(sight, reader, card, name), 0);

const timesOf = (sight: Sight, reader: Reader, count: Extract<Count, { kind: "Times" }>): number =>
  countOf(
    sight.state.history,
    ({ moment, turn, counter, card }) =>
      moment === count.moment &&
      (count.since === "world" || turn === sight.state.turn) &&
      (count.counter ?? counter) === counter &&
      (!card || matches(sight, reader, count.where, card, card)),
  );

const tally = (sight: Sight, reader: Reader, count: Count): number => {
  const { state } = sight;
  switch (count.kind) {
    case "Counter":
      return readCounter(state, count.name);
    case "Cards": {
      const pile = pileOf(state, count.in ?? "hand");
      sight.work += pile.length;
      let found = 0;
      for (let i = 0; i < pile.length; i++) if (matches(sight, reader, count.where, pile[i] as Snapshot)) found++;
      return found;
    }
    case "Times":
      sight.work += state.history.length;
      return timesOf(sight, reader, count);
    case "Mark":
      sight.work += state.hand.length;
      if (count.of !== "hand")
        return marksSeen(sight, reader, subjectOf(sight, reader, count.of ?? "self"), count.name);
      return marksInHand(sight, reader, count.name);
    case "Stat":
      return readStat(sight, reader, subjectOf(sight, reader, count.of ?? "self"), count.name);
    case "That":
      return reader.that ?? 0;
  }
};

/** What an amount is worth now. It may be below 0, which only a `by` keeps. */
export const readSigned = (sight: Sight, reader: Reader, amount: Amount): number => {
  if (typeof amount === "number") return amount;
  const count = wholeCount(amount);
  return scaled(tally(sight, reader, count), count);
};

export const readAmount = (sight: Sight, reader: Reader, amount: Amount): number =>
  Math.max(0, readSigned(sight, reader, amount));

const compares = (sight: Sight, reader: Reader, { amount, atLeast = 0, atMost }: Comparison): boolean => {
  const value = readAmount(sight, reader, amount);
  return (
    value >= readAmount(sight, reader, atLeast) && (atMost === undefined || value <= readAmount(sight, reader, atMost))
  );
};

export const holds = (sight: Sight, reader: Reader, condition: Condition | undefined): boolean => {
  if (!condition) return true;
  const comparisons = comparisonsOf(condition);
  for (let i = 0; i < comparisons.length; i++) if (!compares(sight, reader, comparisons[i] as Comparison)) return false;
  return true;
};

/**
 * Of a concealed hazard, a filter can test only what the player sees: that it is one, and where it lies.
 * `seen` is for a card that is remembered: what was seen of it then is not forgotten as Light falls.
 */
export const matches = (
  sight: Sight,
  reader: Reader,
  written: Filter | undefined,
  known: Snapshot,
  seen?: Snapshot,
): boolean => {
  if (!written) return true;
  if (++sight.work > LIMITS.work) return false;
  const filter = wholeFilter(written);
  const { is, mark, self, beside, after, twin, paired, not, when } = filter;
  const card = seen ?? see(sight, reader, known);
  return (
    (is === undefined || (is === "hazard") === isHazardSeen(sight, card)) &&
    matchesFace(sight, filter, card) &&
    (mark === undefined || readMark(sight, reader, card, mark) > 0) &&
    (self === undefined || self === (subjectOf(sight, reader, "self")?.id === card.id)) &&
    (!beside || Math.abs(placesAfter(sight, known, subjectOf(sight, reader, beside))) === 1) &&
    (!after || placesAfter(sight, known, subjectOf(sight, reader, after)) > 0) &&
    (!twin || areTwins(known, subjectOf(sight, reader, twin))) &&
    (paired === undefined || paired === (twinOf(sight.state.hand, known) !== undefined)) &&
    (!not || !matches(sight, reader, not, known, seen)) &&
    (!when || holds(sight, { ...reader, it: known }, when))
  );
};

/** A change that holds now. `card` is undefined for one of the world's own. */
export interface InForce {
  readonly change: Change;
  readonly reader: Reader;
  readonly card?: SeenCard;
  readonly mark?: string;
}

const NONE: readonly never[] = [];
const TOPIC_OF_CHANGE = new Map(Object.entries(TOPICS.changes));

/** The changes to one thing that apply to this card, if it is about one, and this source. */
export const inForce = (
  sight: Sight,
  what: RuleNumber | Ban,
  subject?: Snapshot,
  from: Source | "any" = "rules",
): readonly InForce[] => {
  const topic = TOPIC_OF_CHANGE.get(what) as number;
  const hosts = sight.rules.topics & topic ? hostsOn(sight, subject, topic) : NONE;
  if (hosts.length === 0) return NONE;
  const found: InForce[] = [];
  for (const { powers, card, mark } of hosts) {
    for (let place = 0; place < powers.changes.length; place++) {
      if (powers.changeTopics[place] !== topic) continue;
      const change = powers.changes[place] as Change;
      const reader = { cause: BY_RULES, self: card, it: subject, isUnchanged: true };
      const isAbout =
        (from === "any" || (change.from ?? from) === from) &&
        (!subject || matches(sight, reader, change.where, subject));
      if (isAbout && holds(sight, reader, change.when)) found.push({ change, reader, card, mark });
    }
  }
  return found;
};

/** A number of the rules as the changes leave it: every `by` is added, then every `times` applied, and then any `max`. */
export const changed = (sight: Sight, what: RuleNumber, printed: number, subject?: Snapshot, from?: Source): number => {
  const changes = inForce(sight, what, subject, from);
  if (changes.length === 0 && (printed <= MAX_VALUE || !sight.rules.altered[what])) return printed;
  let sum = printed;
  let factor = 1;
  let most = MAX_VALUE;
  for (const { change, reader } of changes) {
    sum += readSigned(sight, reader, change.by ?? 0);
    factor = Math.min(MAX_VALUE, factor * (change.times ?? 1));
    most = Math.min(most, readAmount(sight, reader, change.max ?? most));
  }
  return Math.max(what === "cost" ? 1 : 0, Math.min(most, Math.floor(sum * factor))) | 0;
};

export const isForbidden = (sight: Sight, ban: Ban, subject: Snapshot, from?: Source): boolean =>
  inForce(sight, ban, subject, from).length > 0;
