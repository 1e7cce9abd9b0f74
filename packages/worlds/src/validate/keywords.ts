import { followedBy, hostsOf, type Problem, referencesOf, type World, warningAt } from "@walkers-wake/engine";
import { foldName } from "../json/respell.ts";
import { HINTS } from "../messages/hints.ts";
import { OF_IDLE } from "../messages/idle.ts";

/** What other games, or the cards' own text, call a keyword, and what is a field here. */
const FIELDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["retain", ['"retain": true']],
  ["exhaust", ['"exhaust": true']],
  ["fixed", ['"canExile": false']],
  ["no discard", ['"discardable": false']],
  ["keeps progress", ['"keepsProgress": true']],
  ["timer", ['"timer"', '"onHatch"']],
]);

/** The advice for a keyword that has the name of a rule. */
export function fieldFor(keyword: string): string | undefined {
  const fields = FIELDS.get(foldName(keyword));
  return fields && HINTS.ruleAsKeyword(fields);
}

export function findIdleKeywords(world: World): Problem[] {
  const references = hostsOf(world).flatMap(({ host }) => referencesOf(host));
  const read = new Set(references.flatMap(({ to, name }) => (to === "keyword" ? name : [])));
  return (world.tags ?? []).flatMap((tag, index) => {
    const fix = fieldFor(tag) ?? HINTS.readKeyword;
    return read.has(tag)
      ? []
      : [
          warningAt(
            ["keywords", index],
            followedBy(OF_IDLE.unread(tag), fix),
            fieldFor(tag) ? ["ruleAsKeyword", tag] : undefined,
          ),
        ];
  });
}
