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

type Test = (effect: Effect, hook: Hook) => boolean;

/** A card forced on the player by any hook but `onCleared` or `onHatch` is a penalty, and the way out is no reward. */
function isReward(effect: Effect, hook: Hook): boolean {
  if (effect.kind === "OfferBoon") return true;
  const given = givenBy(effect);
  return given !== null && (hook === "onCleared" || hook === "onHatch") && !EXIT_CARDS.includes(given);
}

function givenBy(effect: Effect): string | null {
  return effect.kind === "GainCard" || effect.kind === "AddPlayerCardToTop" ? effect.template : null;
}

function strip(effect: Effect, hook: Hook, isUnwanted: Test): Effect {
  if (effect.kind !== "Sequence") return isUnwanted(effect, hook) ? { kind: "None" } : effect;
  const steps = effect.steps.map((step) => strip(step, hook, isUnwanted)).filter((step) => step.kind !== "None");
  return steps.length > 0 ? { ...effect, steps } : { kind: "None" };
}

function stripHooks(world: World, isUnwanted: Test): World["templates"] {
  const stripped = (template: Template): Template => {
    if (template.kind !== "world") return template;
    const hooks = effectsOf(template).map(({ field, effect }) => [field, strip(effect, field as Hook, isUnwanted)]);
    return { ...template, ...Object.fromEntries(hooks) };
  };
  return Object.fromEntries(Object.entries(world.templates).map(([id, template]) => [id, stripped(template)]));
}

/** The same world with the card rewards taken off its hazards. */
export function withoutRewards(world: World): World {
  return deepFreeze({ ...world, templates: stripHooks(world, isReward) });
}

/** The same world, in which no hazard gives this card and no boon offers it. */
export function withoutCard(world: World, templateId: string): World {
  const pools = Object.entries(world.boonPools).map(([id, pool]) => [id, pool.filter((card) => card !== templateId)]);
  const templates = stripHooks(world, (effect) => givenBy(effect) === templateId);
  return deepFreeze({ ...world, templates, boonPools: Object.fromEntries(pools) });
}

/** The hazards that offer tools when cleared: a boon or several cards or, in a world with neither, any card. */
export function toolHazards(world: World): ReadonlySet<string> {
  const givers = Object.entries(world.templates).flatMap(([id, template]) => {
    if (template.kind !== "world") return [];
    const steps = Array.from(walkEffect(template.onCleared), ({ effect }) => effect);
    const rewards = steps.filter((effect) => isReward(effect, "onCleared"));
    return rewards[0] ? [{ id, isKit: rewards.length > 1 || rewards[0].kind === "OfferBoon" }] : [];
  });
  const kits = givers.filter(({ isKit }) => isKit);
  return new Set((kits.length > 0 ? kits : givers).map(({ id }) => id));
}
