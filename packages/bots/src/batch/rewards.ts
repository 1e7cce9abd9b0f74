import {
  deepFreeze,
  type Effect,
  EXIT_CARDS,
  effectsOf,
  type Hook,
  type Template,
  type World,
  walkEffect,
} from "@walkers-wake/engine";

/** A card forced on the player by any hook but `onCleared` is a penalty, and the way out is no reward. */
function isReward(effect: Effect, hook: Hook): boolean {
  if (effect.kind === "OfferBoon") return true;
  const givesCard = effect.kind === "GainCard" || effect.kind === "AddPlayerCardToTop";
  return givesCard && hook === "onCleared" && !EXIT_CARDS.includes(effect.template);
}

function strip(effect: Effect, hook: Hook): Effect {
  if (effect.kind !== "Sequence") return isReward(effect, hook) ? { kind: "None" } : effect;
  const steps = effect.steps.map((step) => strip(step, hook)).filter((step) => step.kind !== "None");
  return steps.length > 0 ? { ...effect, steps } : { kind: "None" };
}

function stripHooks(template: Template): Template {
  if (template.kind === "player") return template;
  const hooks = effectsOf(template).map(({ field, effect }) => [field, strip(effect, field as Hook)]);
  return { ...template, ...Object.fromEntries(hooks) };
}

/** The same world with the card rewards taken off its hazards. */
export function withoutRewards(world: World): World {
  const templates = Object.entries(world.templates).map(([id, template]) => [id, stripHooks(template)]);
  return deepFreeze({ ...world, templates: Object.fromEntries(templates) });
}

/** The hazards that offer tools when cleared: a boon or several cards or, in a world with neither, any card. */
export function toolHazards(world: World): ReadonlySet<string> {
  const givers = Object.entries(world.templates).flatMap(([id, template]) => {
    if (template.kind === "player") return [];
    const steps = Array.from(walkEffect(template.onCleared), ({ effect }) => effect);
    const rewards = steps.filter((effect) => isReward(effect, "onCleared"));
    return rewards[0] ? [{ id, isKit: rewards.length > 1 || rewards[0].kind === "OfferBoon" }] : [];
  });
  const kits = givers.filter(({ isKit }) => isKit);
  return new Set((kits.length > 0 ? kits : givers).map(({ id }) => id));
}
