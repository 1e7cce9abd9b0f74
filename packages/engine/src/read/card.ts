// What can be read off one card with no amount in it.
import type { Filter } from "../language/amount.ts";
import { CONCEALED } from "../model/keywords.ts";
import { kitBy } from "../model/rulebook.ts";
import { upgradedId } from "../model/upgrades.ts";
import type { SeenCard } from "../view/seen.ts";
import { marksOn, type Reader, type Sight, subjectOf } from "./sight.ts";

/** Marks lie on a concealed hazard for all to see, but only its own text counts them. */
export const readMark = (sight: Sight, reader: Reader, card: SeenCard | undefined, name: string): number => {
  const isBlind = card?.templateId === null && subjectOf(sight, reader, "self")?.id !== card.id;
  return isBlind ? 0 : marksOn(card, name);
};

export const matchesFace = (
  { rules }: Sight,
  { keyword, template, frozen, givesTools, upgradable }: Filter,
  card: SeenCard,
): boolean => {
  if (card.templateId === null)
    return (keyword ?? CONCEALED) === CONCEALED && (template ?? frozen ?? givesTools ?? upgradable) === undefined;
  const kit = kitBy(rules, card.id, card.templateId);
  return (
    (keyword === undefined || kit.keywords.has(keyword)) &&
    (template === undefined || card.templateId === template || card.templateId === upgradedId(template)) &&
    (frozen === undefined || frozen === Boolean(card.frozen)) &&
    (givesTools === undefined || givesTools === kit.givesTools) &&
    (upgradable === undefined || upgradable === Boolean(kit.template.upgrade))
  );
};
