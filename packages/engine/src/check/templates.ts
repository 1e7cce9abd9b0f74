import type { Reference } from "../effects/rule.ts";
import { COUNT, TWIN } from "../language/powers.ts";
import { referencesOf } from "../language/references.ts";
import type { Host } from "../language/subjects.ts";
import { type Part, partsOf } from "../language/walk.ts";
import { THE_WALKER } from "../model/exit.ts";
import { CONCEALED, TAGS } from "../model/keywords.ts";
import { MOST_COUNT_DEPTH, MOST_READINGS } from "../model/limits.ts";
import { resourcesOf } from "../model/resources.ts";
import type { Template } from "../model/template.ts";
import type { World } from "../model/world.ts";
import { checkChange, checkMoment, checkTrigger } from "./powers.ts";
import { errorAt, type Problem, under, unknownAt, warningAt } from "./problem.ts";
import { checkScope } from "./scope.ts";
import { checkSecrets } from "./secrets.ts";
import { checkStep } from "./steps.ts";

const KIND_NAMES = { player: "a player card", world: "a hazard", keepsake: "a keepsake" } as const;
const CONCEALED_AT_DEPTH = new RegExp(`^${CONCEALED}:[1-9]\\d?$`);

function isTag({ tags = [] }: World, name: string): boolean {
  return TAGS.includes(name) || tags.includes(name);
}

/** `mayBeWalker` is for the acts: the rules keep The Walker at the bottom, so nothing else may add one. */
export function checkReference(world: World, { path, to, name, isWritten }: Reference, mayBeWalker = false): Problem[] {
  if (to === "keyword") return name === CONCEALED || isTag(world, name) ? [] : [unknownAt(path, "keyword", name)];
  if (to === "pool") return Object.hasOwn(world.boonPools, name) ? [] : [unknownAt(path, "boon pool", name)];
  if (to === "counter") {
    const counter = resourcesOf(world).get(name);
    if (!counter) return [unknownAt(path, "counter", name)];
    return isWritten && counter.isFixed
      ? [errorAt(path, `"${name}" can be read, but not changed or paid. Declare a counter of your own`)]
      : [];
  }
  if (to === "mark" && name === COUNT)
    return isWritten
      ? [
          errorAt(path, `"${COUNT}" is kept by "every", and can only be read. Declare a mark of your own`, [
            "countWritten",
          ]),
        ]
      : [];
  if (to === "mark" && name === TWIN)
    return [
      errorAt(path, `"${TWIN}" is kept by Pair. Test for it with the filters "twin" and "paired"`, ["twinNamed"]),
    ];
  if (to === "mark") return Object.hasOwn(world.marks ?? {}, name) ? [] : [unknownAt(path, "mark", name)];
  const template = Object.hasOwn(world.templates, name) ? world.templates[name] : undefined;
  if (!template) return [unknownAt(path, "card", name)];
  if (to !== "card" && template.kind !== to)
    return [
      errorAt(path, `"${name}" is ${KIND_NAMES[template.kind]}, but ${KIND_NAMES[to]} is needed here`, `needs ${to}`),
    ];
  return name === THE_WALKER && !mayBeWalker
    ? [errorAt(path, `${THE_WALKER} comes once, at the end of the last act`)]
    : [];
}

function checkKeywords(world: World, template: Template): Problem[] {
  const seen = new Set<string>();
  return template.keywords.flatMap((keyword, index) => {
    const path = ["keywords", index];
    const conceals = CONCEALED_AT_DEPTH.test(keyword);
    const word = conceals ? CONCEALED : keyword;
    if (!conceals && !isTag(world, keyword)) return [unknownAt(path, "keyword", keyword)];
    if (conceals && template.kind !== "world") return [errorAt(path, "Only a hazard can be concealed")];
    if (seen.has(word)) return [errorAt(path, `${word} is listed twice`)];
    seen.add(word);
    return [];
  });
}

function checkTimer(template: Template): Problem[] {
  if (template.kind !== "world") return [];
  if (template.timer && !template.onHatch)
    return [errorAt(["timer"], 'A timer needs "onHatch": what happens when it runs out', ["timerWithoutHatch"])];
  if (template.onHatch && !template.timer)
    return [errorAt(["onHatch"], 'onHatch needs a "timer": the turns until it fires', ["hatchWithoutTimer"])];
  return template.timer === 1 && template.onEndOfTurn.kind !== "None"
    ? [warningAt(["onEndOfTurn"], "A timer of 1 runs out before this hook, which fires only if the timer is delayed")]
    : [];
}

function checkPart(world: World, host: Host, part: Part): Problem[] {
  if (part.type === "effect") return checkStep(world, host, part.effect, part.place);
  if (part.type === "trigger") return checkTrigger(host, part.trigger);
  if (part.type === "change") return checkChange(part.change);
  return part.type === "count" && part.count.kind === "Times" ? checkMoment(part.count.moment, part.count) : [];
}

/** It stops at the first part that is past a limit, so that the refusal is quick. */
function checkSize(host: Host): Problem[] {
  let readings = 0;
  for (const { type, path, place } of partsOf(host)) {
    if (place.depth > MOST_COUNT_DEPTH)
      return [errorAt(path, `Counts and picks of cards nest at most ${MOST_COUNT_DEPTH} deep. Split this into steps`)];
    if ((type === "count" || type === "filter") && ++readings > MOST_READINGS)
      return [errorAt(path, `One card, mark or set of rules holds at most ${MOST_READINGS} counts and filters`)];
  }
  return [];
}

/** What the schema cannot see in the rules of a template or a mark or, with `isWorlds`, in a world's own. */
export function checkRules(world: World, host: Host, isWorlds = false): Problem[] {
  const tooLarge = checkSize(host);
  if (tooLarge.length > 0) return tooLarge;
  return [
    ...referencesOf(host).flatMap((reference) => checkReference(world, reference, !reference.isWritten)),
    ...[...partsOf(host)].flatMap((part) => [
      ...checkScope(part, isWorlds),
      ...under(part.path, checkPart(world, host, part)),
    ]),
  ];
}

export function checkTemplate(world: World, template: Template): Problem[] {
  return [
    ...checkKeywords(world, template),
    ...checkTimer(template),
    ...(template.kind === "world" ? checkSecrets(template) : []),
    ...checkRules(world, template),
  ];
}
