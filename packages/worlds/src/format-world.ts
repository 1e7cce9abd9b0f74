import {
  type Definition,
  defineCounter,
  defineMark,
  formatCard,
  formatLine,
  formatRules,
  powersText,
  type Template,
  type World,
} from "@walkers-wake/engine";
import { maskTemplate, type Passage } from "@walkers-wake/journey";
import { SHARED_TEMPLATES } from "./shared/index.ts";
import { abroad } from "./validate/passage.ts";

function ownTemplates({ templates }: World): string[] {
  return Object.keys(templates).filter((id) => !Object.hasOwn(SHARED_TEMPLATES, id));
}

const formatDefinition = ([word, meaning]: Definition): string => `${word}: ${meaning}`;

/** All that the game prints for a world's counters, marks and rules, and for some of its templates: a line for each. */
export function formatWorld(
  world: World,
  templateIds: readonly string[] = ownTemplates(world),
  { counters = {}, marks = {}, rules = {} }: Pick<World, "counters" | "marks" | "rules"> = world,
): string[] {
  const definitions = [
    ...Object.keys(counters).flatMap((name) => defineCounter(world, name)),
    ...Object.keys(marks).flatMap((name) => defineMark(world, name)),
  ];
  return [
    ...definitions.map(formatDefinition),
    ...powersText(world, rules).map(formatLine),
    ...templateIds.map((id) => formatCard(world, id)),
  ];
}

/** The same for what a world brings to a Journey: its marks, its Memories and its Mask. */
export function formatPassage(home: World, passage: Passage = {}): string[] {
  const { memories = {}, mask, marks = {} } = passage;
  const away = abroad(home, passage);
  const format = (name: string, what: string, template: Template): string =>
    [`${name}, ${what}.`, ...formatRules(away, template)].join(" ");
  return [
    ...Object.keys(marks).flatMap((name) => defineMark(away, name).map(formatDefinition)),
    ...Object.entries(memories).map(([name, memory]) => format(name, "Memory", memory)),
    ...(mask ? [format(mask.name, "Mask", maskTemplate(mask))] : []),
  ];
}
