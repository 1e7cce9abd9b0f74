import { MOMENTS } from "../language/amount.ts";
import { BANS, NUMBERS } from "../language/powers.ts";
import { kitBy, type Rulebook, type Sorted } from "../model/rulebook.ts";
import type { CardId, Snapshot } from "../model/state.ts";
import type { SeenCard } from "../view/seen.ts";
import type { Sight } from "./sight.ts";

/** Something with triggers or changes. `card` is undefined for the world's own rules, and `mark` names one that it bears. */
export interface Host {
  readonly powers: Sorted;
  readonly card: Snapshot | undefined;
  readonly mark: string | undefined;
}

const bits = <K extends string>(keys: readonly K[], from: number): Readonly<Record<K, number>> =>
  Object.fromEntries(keys.map((key, place) => [key, 1 << (from + place)])) as Record<K, number>;

/** A bit for each thing that a host may wait for or alter. There is room for 32. */
export const TOPICS = { triggers: bits(MOMENTS, 0), changes: bits([...NUMBERS, ...BANS], MOMENTS.length) };

const NONE: readonly Host[] = [];

const hostsIn = (rules: Rulebook, pile: readonly Snapshot[]): Host[] => {
  const hosts: Host[] = [];
  for (const card of pile) {
    // A hazard that can be concealed has no powers of its own, so a view misses none.
    const kit = card.templateId === null ? undefined : kitBy(rules, card.id, card.templateId);
    if (kit?.topics) hosts.push({ powers: kit, card, mark: undefined });
    if (card.marks)
      for (const { mark, powers } of rules.markHosts)
        if (Object.hasOwn(card.marks, mark)) hosts.push({ powers, card, mark });
  }
  return hosts;
};

/** All the topics of a card and its marks. */
const topicsOf = (rules: Rulebook, card: SeenCard): number => {
  let topics = card.templateId === null ? 0 : kitBy(rules, card.id, card.templateId).topics;
  if (card.marks) for (const name in card.marks) topics |= rules.marks.get(name)?.topics ?? 0;
  return topics;
};

/** A pile is never changed in place, and is asked about many times before it is replaced. */
class PileReader {
  private rules: Rulebook | undefined;
  private pile: readonly SeenCard[] | undefined;
  private topics = 0;
  private hosts: readonly Host[] | undefined;

  hostsOn(rules: Rulebook, pile: readonly SeenCard[], topic: number): readonly Host[] {
    if (this.pile !== pile || this.rules !== rules) {
      let topics = 0;
      for (let place = 0; place < pile.length; place++) topics |= topicsOf(rules, pile[place] as SeenCard);
      this.rules = rules;
      this.pile = pile;
      this.topics = topics;
      this.hosts = undefined;
    }
    if (!(this.topics & topic)) return NONE;
    this.hosts ??= hostsIn(rules, pile);
    return this.hosts;
  }
}

const [HAND, KEEPSAKES] = [new PileReader(), new PileReader()];

const putBack = (hand: readonly SeenCard[], subject: Snapshot, order: readonly CardId[]): readonly SeenCard[] => {
  if (hand.some((card) => card.id === subject.id)) return hand;
  const earlier = order.slice(0, order.indexOf(subject.id));
  const place = hand.findIndex((card) => !earlier.includes(card.id));
  return hand.toSpliced(place < 0 ? hand.length : place, 0, subject);
};

/** The hand's hosts, with a card that has just left it back in the place that it had. */
const withAbsent = (rules: Rulebook, hand: readonly SeenCard[], subject: Snapshot, topic: number): readonly Host[] => {
  const { order } = subject;
  const whole = order && topicsOf(rules, subject) & topic ? putBack(hand, subject, order) : hand;
  return whole === hand ? HAND.hostsOn(rules, hand, topic) : hostsIn(rules, whole);
};

const gather = (found: readonly Host[], hosts: readonly Host[], topic: number): readonly Host[] => {
  if (hosts.length === 0) return found;
  let all = found as Host[];
  for (const host of hosts) {
    if (!(host.powers.topics & topic)) continue;
    if (all === NONE) all = [host];
    else all.push(host);
  }
  return all;
};

/**
 * All that hold a trigger or a change on a topic, in the order in which they go: the world, the keepsakes as they were
 * gained, and the hand from its oldest card. `subject` takes part even if it has just left it.
 */
export const hostsOn = (sight: Sight, subject: Snapshot | undefined, topic: number): readonly Host[] => {
  const { rules, state } = sight;
  const own = rules.own.topics & topic ? [{ powers: rules.own, card: undefined, mark: undefined }] : NONE;
  const lasting = gather(
    own,
    state.keepsakes.length === 0 ? NONE : KEEPSAKES.hostsOn(rules, state.keepsakes, topic),
    topic,
  );
  if (rules.isPlain) return lasting;
  sight.work += state.hand.length + state.keepsakes.length;
  if (!(rules.handTopics & topic)) return lasting;
  return gather(
    lasting,
    subject ? withAbsent(rules, state.hand, subject, topic) : HAND.hostsOn(rules, state.hand, topic),
    topic,
  );
};
