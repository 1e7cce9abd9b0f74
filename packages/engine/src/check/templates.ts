import type { Reference } from "../effects/rule.ts";
import type { Effect } from "../effects/table.ts";
import type { Powers } from "../language/powers.ts";
import { referencesOf } from "../language/references.ts";
import { type Place, stepsOf } from "../language/walk.ts";
import { THE_WALKER } from "../model/exit.ts";
import { CONCEALED, depthOf, TAGS } from "../model/keywords.ts";
import { resourcesOf } from "../model/resources.ts";
import type { Template } from "../model/template.ts";
import { timerOf, type World } from "../model/world.ts";
import { errorAt, type Problem, under, warningAt } from "./problem.ts";

const KIND_NAMES = { player: "a player card", world: "a hazard", keepsake: "a keepsake" } as const;
const CONCEALED_AT_DEPTH = new RegExp(`^${CONCEALED}:[1-9]\\d?$`);

function isTag({ tags = [] }: World, name: string): boolean {
  return TAGS.includes(name) || tags.includes(name);
}

/** `mayBeWalker` is for the acts: the rules keep The Walker at the bottom, so nothing else may add one. */
export function checkReference(world: World, { path, to, name }: Reference, mayBeWalker = false): Problem[] {
  if (to === "keyword")
    return name === CONCEALED || isTag(world, name) ? [] : [errorAt(path, `Unknown keyword "${name}"`)];
  if (to === "pool") return Object.hasOwn(world.boonPools, name) ? [] : [errorAt(path, `Unknown boon pool "${name}"`)];
  if (to === "counter") return resourcesOf(world).has(name) ? [] : [errorAt(path, `Unknown counter "${name}"`)];
  if (to === "mark") return Object.hasOwn(world.marks ?? {}, name) ? [] : [errorAt(path, `Unknown mark "${name}"`)];
  const template = Object.hasOwn(world.templates, name) ? world.templates[name] : undefined;
  if (!template) return [errorAt(path, `Unknown card "${name}"`)];
  if (to !== "card" && template.kind !== to)
    return [errorAt(path, `"${name}" is ${KIND_NAMES[template.kind]}, but ${KIND_NAMES[to]} is needed here`)];
  return name === THE_WALKER && !mayBeWalker
    ? [errorAt(path, `${THE_WALKER} comes once, at the end of the last act`)]
    : [];
}

function checkKeywords(world: World, template: Template): Problem[] {
  const seen = new Set<string>();
  const problems = template.keywords.flatMap((keyword, index) => {
    const path = ["keywords", index];
    const conceals = CONCEALED_AT_DEPTH.test(keyword);
    const word = conceals ? CONCEALED : keyword;
    if (!conceals && !isTag(world, keyword)) return [errorAt(path, `Unknown keyword "${keyword}"`)];
    if (conceals && template.kind !== "world") return [errorAt(path, "Only a hazard can be concealed")];
    if (seen.has(word)) return [errorAt(path, `${word} is listed twice`)];
    seen.add(word);
    return [];
  });
  if (template.kind === "world" && depthOf(template) > 0 && !template.discardable) {
    problems.push(errorAt(["discardable"], "A concealed hazard must be discardable, or a refusal would give it away"));
  }
  return problems;
}

function checkTimer(template: Template): Problem[] {
  if (template.kind !== "world") return [];
  if (template.timer && !template.onHatch)
    return [errorAt(["timer"], 'A timer needs "onHatch": what happens when it runs out')];
  if (template.onHatch && !template.timer)
    return [errorAt(["onHatch"], 'onHatch needs a "timer": the turns until it fires')];
  return template.timer === 1 && template.onEndOfTurn.kind !== "None"
    ? [warningAt(["onEndOfTurn"], "A timer of 1 runs out before this hook, which fires only if the timer is delayed")]
    : [];
}

function checkStep(world: World, effect: Effect, field: Place["field"]): Problem[] {
  const problems: Problem[] = [];
  if (field === "onEndOfTurn" && effect.kind === "FreezeCards" && effect.duration === 1) {
    problems.push(
      warningAt(["duration"], "This freeze thaws before the player acts, so it locks nothing. Use 2 or more"),
    );
  }
  if (field === "effect" && effect.kind === "DestroySelf") {
    problems.push(warningAt(["kind"], 'DestroySelf does nothing on a player card. Use "exhaust": true'));
  }
  if (field === "onHatch" && effect.kind === "DestroySelf") {
    problems.push(warningAt(["kind"], "DestroySelf does nothing here: a hazard has left the game before it hatches"));
  }
  const shiftsTimers = effect.kind === "ShiftTimer" || effect.kind === "ShiftAllTimers";
  if (shiftsTimers && !Object.values(world.templates).some(timerOf)) {
    problems.push(warningAt(["kind"], `${effect.kind} does nothing in a world where no hazard has a "timer"`));
  }
  return problems;
}

/** What the schema cannot see in the rules of a template, a mark or a world: the names that they use, and idle steps. */
export function checkRules(world: World, host: Template | Powers): Problem[] {
  return [
    ...referencesOf(host).flatMap((reference) => checkReference(world, reference, !reference.isWritten)),
    ...stepsOf(host).flatMap(({ effect, path, place }) => under(path, checkStep(world, effect, place.field))),
  ];
}

export function checkTemplate(world: World, template: Template): Problem[] {
  return [...checkKeywords(world, template), ...checkTimer(template), ...checkRules(world, template)];
}
