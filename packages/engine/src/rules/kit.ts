import { type Compiled, compiledOf } from "../effects/compiled.ts";
import { type Effect, ruleFor } from "../effects/table.ts";
import type { Powers } from "../language/powers.ts";
import { depthOf, keywordsOf } from "../model/keywords.ts";
import type { Kit, Sorted } from "../model/rulebook.ts";
import type { Template } from "../model/template.ts";
import { TOPICS } from "../read/hosts.ts";
import { wholeChange, wholeTrigger } from "../read/shapes.ts";
import { actsOnAnyHazard, playNeedsOf } from "./plain.ts";

export const sortPowers = ({ triggers = [], changes = [] }: Powers): Sorted => {
  const triggerTopics = triggers.map(({ on }) => TOPICS.triggers[on]);
  const changeTopics = changes.map(({ of, forbids }) => TOPICS.changes[of ?? forbids ?? "cost"]);
  return {
    triggers: triggers.map(wholeTrigger),
    changes: changes.map(wholeChange),
    triggerTopics,
    changeTopics,
    topics: [...triggerTopics, ...changeTopics].reduce((all, bit) => all | bit, 0),
  };
};

const RULES = { ruleFor };

const hookOf = (effect: Effect | undefined): Compiled | null =>
  effect && effect.kind !== "None" ? compiledOf(RULES, effect) : null;

export const makeKit = (templateId: string, template: Template, givesTools: boolean, isPlainWorld: boolean): Kit => {
  const card = template.kind === "player" ? template : null;
  const hazard = template.kind === "world" ? template : null;
  const { triggers, changes, triggerTopics, changeTopics, topics } = sortPowers(template);
  return {
    triggers,
    changes,
    triggerTopics,
    changeTopics,
    topics,
    templateId,
    template,
    isHazard: hazard !== null,
    isPlayer: card !== null,
    keywords: keywordsOf(template),
    depth: depthOf(template),
    givesTools,
    marks: template.marks ? Object.entries(template.marks) : null,
    effect: card && compiledOf(RULES, card.effect),
    energyCost: card?.energyCost ?? 0,
    pays: card?.pays ? Object.entries(card.pays) : null,
    exhaust: card?.exhaust ?? false,
    retain: card?.retain ?? false,
    playNeeds: playNeedsOf(template, isPlainWorld),
    actsOnAnyHazard: actsOnAnyHazard(template),
    cost: hazard?.cost ?? 0,
    timer: hazard?.timer ?? 0,
    discardable: hazard?.discardable ?? false,
    keepsProgress: hazard?.keepsProgress ?? false,
    onCleared: hookOf(hazard?.onCleared),
    onPartialClear: hookOf(hazard?.onPartialClear),
    onDiscarded: hookOf(hazard?.onDiscarded),
    onEndOfTurn: hookOf(hazard?.onEndOfTurn),
    hasIntents: hazard?.intents !== undefined,
  };
};
