import { defineCounter, defineMark, formatCard, formatLine, powersText, type World } from "@walkers-wake/engine";
import { SHARED_TEMPLATES } from "./shared/index.ts";

function ownTemplates({ templates }: World): string[] {
  return Object.keys(templates).filter((id) => !Object.hasOwn(SHARED_TEMPLATES, id));
}

/** All that the game prints for a world's counters, marks and rules, and for some of its templates: a line for each. */
export function formatWorld(world: World, templateIds: readonly string[] = ownTemplates(world)): string[] {
  const { counters = {}, marks = {}, rules = {} } = world;
  const definitions = [
    ...Object.keys(counters).flatMap((name) => defineCounter(world, name)),
    ...Object.keys(marks).flatMap((name) => defineMark(world, name)),
  ];
  return [
    ...definitions.map(([word, meaning]) => `${word}: ${meaning}`),
    ...powersText(world, rules).map(formatLine),
    ...templateIds.map((id) => formatCard(world, id)),
  ];
}
