// What can be read off one card with no amount in it.
import type { Filter } from "../language/amount.ts";
import { CONCEALED, hasKeyword } from "../model/keywords.ts";
import { kitOf } from "../model/rulebook.ts";
import type { CardId, Snapshot } from "../model/state.ts";
import { upgradedId } from "../model/upgrades.ts";
import type { SeenCard } from "../view/seen.ts";
import { marksOn, type Reader, type Sight, subjectOf } from "./sight.ts";

/** Marks lie on a concealed hazard for all to see, but only its own text counts them. */
export function readMark(sight: Sight, reader: Reader, card: SeenCard | undefined, name: string): number {
  const isBlind = card?.templateId === null && subjectOf(sight, reader, "self")?.id !== card.id;
  return isBlind ? 0 : marksOn(card, name);
}

/** How many places a card lies after another in the hand, as the hand was if either has left. NaN if it is not there. */
export function placesAfter(sight: Sight, card: Snapshot, other: Snapshot | undefined): number {
  if (!other) return Number.NaN;
  const now = sight.state.hand.map(({ id }) => id);
  sight.work += now.length;
  const left = [other, card].find(({ id, order }) => order && !now.includes(id));
  // What has come since then lies after all that was there, and beside none of it.
  const order: readonly (CardId | null)[] = left?.order ? [...left.order, null, ...now] : now;
  const [from, to] = [order.indexOf(other.id), order.indexOf(card.id)];
  return from < 0 || to < 0 ? Number.NaN : to - from;
}

export function matchesFace(
  { rules }: Sight,
  { keyword, template, frozen, givesTools, upgradable }: Filter,
  card: SeenCard,
): boolean {
  if (card.templateId === null)
    return (keyword ?? CONCEALED) === CONCEALED && (template ?? frozen ?? givesTools ?? upgradable) === undefined;
  const kit = kitOf(rules, card);
  return (
    (keyword === undefined || hasKeyword(kit.template, keyword)) &&
    (template === undefined || card.templateId === template || card.templateId === upgradedId(template)) &&
    (frozen === undefined || frozen === Boolean(card.frozen)) &&
    (givesTools === undefined || givesTools === kit.givesTools) &&
    (upgradable === undefined || upgradable === Boolean(kit.template.upgrade))
  );
}
