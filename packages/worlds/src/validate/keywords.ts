import { hostsOf, type Problem, referencesOf, type World, warningAt } from "@walkers-wake/engine";
import { foldName } from "../json/respell.ts";

/** What other games, or the cards' own text, call a keyword, and what is a field here. */
const FIELDS: ReadonlyMap<string, string> = new Map([
  ["retain", '"retain": true'],
  ["exhaust", '"exhaust": true'],
  ["fixed", '"canExile": false'],
  ["no discard", '"discardable": false'],
  ["keeps progress", '"keepsProgress": true'],
  ["timer", '"timer" and "onHatch"'],
]);

/** The advice for a keyword that has the name of a rule. */
export function fieldFor(keyword: string): string | undefined {
  const field = FIELDS.get(foldName(keyword));
  return field && `For the rule of that name, write ${field} on the card, and no keyword`;
}

export function findIdleKeywords(world: World): Problem[] {
  const references = hostsOf(world).flatMap(({ host }) => referencesOf(host));
  const read = new Set(references.flatMap(({ to, name }) => (to === "keyword" ? name : [])));
  return (world.tags ?? []).flatMap((tag, index) => {
    const fix = fieldFor(tag) ?? 'Name it in a "bonus" or a filter';
    return read.has(tag)
      ? []
      : [
          warningAt(
            ["keywords", index],
            `Nothing reads "${tag}", so it does nothing. ${fix}`,
            fieldFor(tag) ? ["ruleAsKeyword", tag] : undefined,
          ),
        ];
  });
}
