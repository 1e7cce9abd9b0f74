// What a world leaves unused, so that the rules can skip it.
import { type Effect, ruleFor } from "../effects/table.ts";
import type { Powers } from "../language/powers.ts";
import { type Part, partsOf, walkEffect } from "../language/walk.ts";
import type { Kit } from "../model/rulebook.ts";
import type { Template } from "../model/template.ts";

const isPlainStep = (part: Part): boolean => part.type === "effect" && !ruleFor(part.effect).needsScope;

const isPlainCard = (template: Template): boolean => {
  const pays = template.kind === "player" && (template.pays || template.energyCost === "X");
  return !pays && [...partsOf(template)].every(isPlainStep);
};

/** Whether it could read a card that has left the hand, or stop one from leaving. */
const looksClosely = (part: Part): boolean => {
  if (part.type === "change") return part.change.forbids !== undefined;
  if (part.type === "filter")
    return (part.filter.beside ?? part.filter.after ?? part.filter.twin ?? part.filter.paired) !== undefined;
  if (part.type === "count") return part.count.kind === "Stat" || part.count.kind === "Times";
  return part.type === "trigger" ? part.trigger.on === "play" || part.trigger.on === "destroy" : !isPlainStep(part);
};

export const isPlainHost = (host: Template | Powers): boolean =>
  "kind" in host && host.kind !== "keepsake" ? isPlainCard(host) : ![...partsOf(host)].some(looksClosely);

/** Whether it could act in every position, or in every one that has a hazard in plain sight. */
const isSureToAct = (effect: Effect, hasHazard: boolean): boolean => {
  const isSure = (each: Effect | undefined): boolean => each !== undefined && isSureToAct(each, hasHazard);
  if (effect.kind === "Sequence") return effect.steps.some(isSure);
  if (effect.kind === "Modal") return effect.branches.some(isSure);
  if (effect.kind === "If") return isSure(effect.then) && isSure(effect.else);
  const { canAct, actsOnAnyHazard } = ruleFor(effect);
  return !canAct || (hasHazard && actsOnAnyHazard?.(effect) === true);
};

/** Paying in Light could put the hazard out of sight. */
export const actsOnAnyHazard = (template: Template): boolean =>
  template.kind === "player" && !template.pays?.light && isSureToAct(template.effect, true);

export const playNeedsOf = (template: Template, isPlainWorld: boolean): Kit["playNeeds"] => {
  if (template.kind !== "player" || isSureToAct(template.effect, false)) return "nothing";
  if (!isPlainCard(template)) return "trial";
  const rules = Array.from(walkEffect(template.effect), ({ effect }) => ruleFor(effect));
  if (rules.every((rule) => rule.nests || rule.isOnHazards)) return "hazards";
  const isOnHand = rules.every((rule) => !rule.canAct || rule.nests || rule.isOnHazards || rule.isOnHand);
  return isPlainWorld && isOnHand ? "hand" : "trial";
};
