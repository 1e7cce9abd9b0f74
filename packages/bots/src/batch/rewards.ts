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

/** A card forced on the player by any other hook is a penalty. */
function isRewardStep(world: World, { effect, place: { field } }: Step): boolean {
  return effect.kind === "OfferBoon" || ((field === "onCleared" || field === "onHatch") && isReward(world, effect));
}

export interface Rewards {
  /** What a boon may offer. */
  readonly offered: ReadonlySet<string>;
  /** What is named and given outright, unless a hazard also gives it as a penalty. */
  readonly given: ReadonlySet<string>;
}

/** The cards and keepsakes that a world's hazards pay in. */
export function rewardsOf(world: World): Rewards {
  const steps = Object.values(world.templates).flatMap((each) => (each.kind === "world" ? stepsOf(each) : []));
  const gifts = (isEarned: boolean): string[] =>
    steps
      .filter((step) => isRewardStep(world, step) === isEarned)
      .flatMap(({ effect }) => givenBy(world, effect) ?? []);
  const penalties = new Set(gifts(false));
  return {
    offered: new Set(
      steps.flatMap(({ effect }) => (effect.kind === "OfferBoon" ? (world.boonPools[effect.setId] ?? []) : [])),
    ),
    given: new Set(gifts(true).filter((id) => !penalties.has(id))),
  };
}

/** The same world with the rewards taken off its hazards. */
export function withoutRewards(world: World): World {
  return deepFreeze({ ...world, templates: stripHazards(world, (step) => isRewardStep(world, step)) });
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
