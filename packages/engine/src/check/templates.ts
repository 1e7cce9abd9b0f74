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
import { OF_RULES } from "./messages.ts";
import { checkChange, checkMoment, checkTrigger } from "./powers.ts";
import { errorAt, type Problem, under, unknownAt, warningAt } from "./problem.ts";
import { checkScope } from "./scope.ts";
import { checkSecrets } from "./secrets.ts";
import { checkStep } from "./steps.ts";

const CONCEALED_AT_DEPTH = new RegExp(`^${CONCEALED}:[1-9]\\d?$`);

function isTag({ tags = [] }: World, name: string): boolean {
  return TAGS.includes(name) || tags.includes(name);
}

/** `mayBeWalker` is for the acts: the rules keep The Walker at the bottom, so nothing else may add one. */
export function checkReference(world: World, { path, to, name, isWritten }: Reference, mayBeWalker = false): Problem[] {
  if (to === "keyword") return name === CONCEALED || isTag(world, name) ? [] : [unknownAt(path, "keyword", name)];
  if (to === "pool") return Object.hasOwn(world.boonPools, name) ? [] : [unknownAt(path, "pool", name)];
  if (to === "counter") {
    const counter = resourcesOf(world).get(name);
    if (!counter) return [unknownAt(path, "counter", name)];
    return isWritten && counter.isFixed ? [errorAt(path, OF_RULES.fixedCounter(name))] : [];
  }
  if (to === "mark" && name === COUNT)
    return isWritten ? [errorAt(path, OF_RULES.countWritten(COUNT), ["countWritten"])] : [];
  if (to === "mark" && name === TWIN) return [errorAt(path, OF_RULES.twinNamed(TWIN), ["twinNamed"])];
  if (to === "mark") return Object.hasOwn(world.marks ?? {}, name) ? [] : [unknownAt(path, "mark", name)];
  const template = Object.hasOwn(world.templates, name) ? world.templates[name] : undefined;
  if (!template) return [unknownAt(path, "card", name)];
  if (to !== "card" && template.kind !== to)
    return [errorAt(path, OF_RULES.wrongKind(name, template.kind, to), `needs ${to}`)];
  return name === THE_WALKER && !mayBeWalker ? [errorAt(path, OF_RULES.walkerAdded(THE_WALKER))] : [];
}

function checkKeywords(world: World, template: Template): Problem[] {
  const seen = new Set<string>();
  return template.keywords.flatMap((keyword, index) => {
    const path = ["keywords", index];
    const conceals = CONCEALED_AT_DEPTH.test(keyword);
    const word = conceals ? CONCEALED : keyword;
    if (!conceals && !isTag(world, keyword)) return [unknownAt(path, "keyword", keyword)];
    if (conceals && template.kind !== "world") return [errorAt(path, OF_RULES.concealedCard)];
    if (seen.has(word)) return [errorAt(path, OF_RULES.listedTwice(word))];
    seen.add(word);
    return [];
  });
}

function checkTimer(template: Template): Problem[] {
  if (template.kind !== "world") return [];
  if (template.timer && !template.onHatch)
    return [errorAt(["timer"], OF_RULES.timerWithoutHatch, ["timerWithoutHatch"])];
  if (template.onHatch && !template.timer)
    return [errorAt(["onHatch"], OF_RULES.hatchWithoutTimer, ["hatchWithoutTimer"])];
  return template.timer === 1 && template.onEndOfTurn.kind !== "None"
    ? [warningAt(["onEndOfTurn"], OF_RULES.hatchesFirst)]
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
    if (place.depth > MOST_COUNT_DEPTH) return [errorAt(path, OF_RULES.countsTooDeep(MOST_COUNT_DEPTH))];
    if ((type === "count" || type === "filter") && ++readings > MOST_READINGS)
      return [errorAt(path, OF_RULES.tooManyCounts(MOST_READINGS))];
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
