import { deepFreeze, type Effect, givenBy, isReward, stepsOf, type Template, type World } from "@walkers-wake/engine";

type Step = ReturnType<typeof stepsOf>[number];

const NOTHING: Effect = { kind: "None" };

function strip(template: Template, isUnwanted: (step: Step) => boolean): Template {
  // In a copy, no two steps are the same object.
  const copy: Template = JSON.parse(JSON.stringify(template));
  const unwanted = new Set<unknown>(stepsOf(copy).flatMap((step) => (isUnwanted(step) ? [step.effect] : [])));
  return JSON.parse(
    JSON.stringify(copy, (_, value) => (unwanted.has(value) ? NOTHING : value)),
    (_, value) => {
      if (value?.kind !== "Sequence") return value;
      const steps = value.steps.filter((step: Effect) => step.kind !== "None");
      return steps.length > 0 ? { ...value, steps } : NOTHING;
    },
  );
}

function stripHazards({ templates }: World, isUnwanted: (step: Step) => boolean): World["templates"] {
  return Object.fromEntries(
    Object.entries(templates).map(([id, each]) => [id, each.kind === "world" ? strip(each, isUnwanted) : each]),
  );
}

/** The same world with the rewards taken off its hazards. A card forced on the player by any other hook is a penalty. */
export function withoutRewards(world: World): World {
  const templates = stripHazards(
    world,
    ({ effect, place: { field } }) =>
      effect.kind === "OfferBoon" || ((field === "onCleared" || field === "onHatch") && isReward(world, effect)),
  );
  return deepFreeze({ ...world, templates });
}

/** The same world, in which no hazard gives this card or keepsake, and no pool holds it. */
export function withoutCard(world: World, templateId: string): World {
  const without = <T>(lists: Readonly<Record<string, readonly T[]>>): Record<string, T[]> =>
    Object.fromEntries(
      Object.entries(lists).map(([pool, list]) => [
        pool,
        list.filter((_, place) => world.boonPools[pool]?.[place] !== templateId),
      ]),
    );
  return deepFreeze({
    ...world,
    templates: stripHazards(world, ({ effect }) => givenBy(world, effect) === templateId),
    boonPools: without(world.boonPools),
    ...(world.poolWeights && { poolWeights: without(world.poolWeights) }),
  });
}
