import { kitOf, type Sorted } from "../model/rulebook.ts";
import type { Snapshot } from "../model/state.ts";
import type { SeenCard } from "../view/seen.ts";
import type { Sight } from "./sight.ts";

/** `card` is undefined for the world's own rules, and `mark` names the one of its marks that these are from. */
type Visit = (powers: Sorted, card?: Snapshot, mark?: string) => void;

function visitCard({ rules }: Sight, card: SeenCard, visit: Visit): void {
  // A hazard that can be concealed has no powers of its own, so a view misses none.
  if (card.templateId !== null) visit(kitOf(rules, card), card);
  if (card.marks)
    for (const [name, powers] of rules.marks) if (Object.hasOwn(card.marks, name)) visit(powers, card, name);
}

/**
 * Visits all that can hold a trigger or a change, in the order in which they go: the world, the keepsakes as they were
 * gained, and the hand from its oldest card. `subject` takes part even if it has just left it, in the place that it had.
 */
export function visitHosts(sight: Sight, subject: Snapshot | undefined, visit: Visit): void {
  const { rules, state } = sight;
  visit(rules.own);
  for (const card of state.keepsakes) visitCard(sight, card, visit);
  if (rules.isPlain) return;
  let absent = subject?.order && !state.hand.some(({ id }) => id === subject.id) ? subject : undefined;
  const earlier = absent?.order?.slice(0, absent.order.indexOf(absent.id));
  for (const card of state.hand) {
    if (absent && !earlier?.includes(card.id)) {
      visitCard(sight, absent, visit);
      absent = undefined;
    }
    visitCard(sight, card, visit);
  }
  if (absent) visitCard(sight, absent, visit);
  sight.work += state.hand.length + state.keepsakes.length;
}
