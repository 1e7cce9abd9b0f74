import { MOMENTS } from "../language/amount.ts";
import { BANS, NUMBERS } from "../language/powers.ts";
import { kitOf, type Rulebook, type Sorted } from "../model/rulebook.ts";
import type { Snapshot } from "../model/state.ts";
import type { SeenCard } from "../view/seen.ts";
import type { Sight } from "./sight.ts";

/** `card` is undefined for the world's own rules, and `mark` names the one of its marks that these are from. */
type Visit = (powers: Sorted, card?: Snapshot, mark?: string) => void;

function bits<K extends string>(keys: readonly K[], from: number): Readonly<Record<K, number>> {
  return Object.fromEntries(keys.map((key, place) => [key, 1 << (from + place)])) as Record<K, number>;
}

/** A bit for each thing that a host may wait for or alter. There is room for 32. */
export const TOPICS = { triggers: bits(MOMENTS, 0), changes: bits([...NUMBERS, ...BANS], MOMENTS.length) };

function topicsOf(rules: Rulebook, card: SeenCard): number {
  let topics = card.templateId === null ? 0 : kitOf(rules, card).topics;
  if (card.marks) for (const name in card.marks) topics |= rules.marks.get(name)?.topics ?? 0;
  return topics;
}

/** A pile is never changed in place, and is asked about many times before it is replaced. */
function pileReader(): (rules: Rulebook, pile: readonly SeenCard[]) => number {
  let lastRules: Rulebook | undefined;
  let lastPile: readonly SeenCard[] | undefined;
  let topics = 0;
  return (rules, pile) => {
    if (pile === lastPile && rules === lastRules) return topics;
    lastPile = undefined;
    topics = 0;
    for (const card of pile) topics |= topicsOf(rules, card);
    lastRules = rules;
    lastPile = pile;
    return topics;
  };
}

const [topicsInHand, topicsKept] = [pileReader(), pileReader()];

/**
 * Whether a visit would find nothing on this topic, so that a run pays only for the cards that are in it.
 * If so, this stands for the visit, and counts its work.
 */
export function skipsHosts(sight: Sight, subject: Snapshot | undefined, topic: number): boolean {
  const { rules, state } = sight;
  if ((rules.own.topics | topicsKept(rules, state.keepsakes)) & topic) return false;
  if (rules.isPlain) return true;
  const mayBeInHand = rules.handTopics & topic;
  if (mayBeInHand && topicsInHand(rules, state.hand) & topic) return false;
  if (mayBeInHand && subject?.order && topicsOf(rules, subject) & topic) return false;
  sight.work += state.hand.length + state.keepsakes.length;
  return true;
}

function visitCard({ rules }: Sight, card: SeenCard, topic: number, visit: Visit): void {
  if (!(topicsOf(rules, card) & topic)) return;
  // A hazard that can be concealed has no powers of its own, so a view misses none.
  if (card.templateId !== null) visit(kitOf(rules, card), card);
  if (card.marks)
    for (const [name, powers] of rules.marks) if (Object.hasOwn(card.marks, name)) visit(powers, card, name);
}

/**
 * Visits all that can hold a trigger or a change, in the order in which they go: the world, the keepsakes as they were
 * gained, and the hand from its oldest card. `subject` takes part even if it has just left it, in the place that it had.
 */
export function visitHosts(sight: Sight, subject: Snapshot | undefined, topic: number, visit: Visit): void {
  const { rules, state } = sight;
  visit(rules.own);
  for (const card of state.keepsakes) visitCard(sight, card, topic, visit);
  if (rules.isPlain) return;
  sight.work += state.hand.length + state.keepsakes.length;
  if (!(rules.handTopics & topic)) return;
  let absent = subject?.order && !state.hand.some(({ id }) => id === subject.id) ? subject : undefined;
  const earlier = absent?.order?.slice(0, absent.order.indexOf(absent.id));
  for (const card of state.hand) {
    if (absent && !earlier?.includes(card.id)) {
      visitCard(sight, absent, topic, visit);
      absent = undefined;
    }
    visitCard(sight, card, topic, visit);
  }
  if (absent) visitCard(sight, absent, topic, visit);
}
