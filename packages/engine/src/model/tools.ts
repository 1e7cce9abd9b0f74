import type { Effect } from "../effects/table.ts";
import { walkEffect } from "../language/walk.ts";
import { EXIT_CARDS } from "./exit.ts";
import { own } from "./lists.ts";
import { rememberedFor } from "./remembered.ts";
import type { World } from "./world.ts";

/** The card of the player's, or the keepsake, that a step gives, if it names one. */
export const givenBy = (world: World, effect: Effect): string | null => {
  const isGift = ["GainCard", "AddPlayerCardToTop", "GainKeepsake", "Create"].includes(effect.kind);
  const given = isGift && "template" in effect ? effect.template : undefined;
  return given !== undefined && own(world.templates, given)?.kind !== "world" ? given : null;
};

/** Whether a step gives something worth having. The way out is no reward. */
export const isReward = (world: World, effect: Effect): boolean => {
  const given = givenBy(world, effect);
  return isFromPool(effect) || (given !== null && !EXIT_CARDS.includes(given));
};

const isFromPool = (effect: Effect): boolean =>
  effect.kind === "OfferBoon" || (effect.kind === "Create" && effect.pool !== undefined);

const isSeveral = (effect: Effect): boolean => effect.kind === "Create" && (effect.count ?? 1) !== 1;

const stepsIn = rememberedFor((whole: Effect) => Array.from(walkEffect(whole), ({ effect }) => effect));

/** The hazards that give tools when cleared: a pick from a pool or several cards or, in a world with neither, any card. */
export const toolHazards = (world: World): ReadonlySet<string> => {
  const givers = Object.entries(world.templates).flatMap(([id, template]) => {
    if (template.kind !== "world") return [];
    const rewards = stepsIn(template.onCleared).filter((step) => isReward(world, step));
    return rewards[0] ? [{ id, isKit: rewards.length > 1 || isFromPool(rewards[0]) || isSeveral(rewards[0]) }] : [];
  });
  const kits = givers.filter(({ isKit }) => isKit);
  return new Set((kits.length > 0 ? kits : givers).map(({ id }) => id));
};
