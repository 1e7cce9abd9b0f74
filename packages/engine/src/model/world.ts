import type { Card } from "./state.ts";
import type { HazardTemplate, PlayerTemplate, Template } from "./template.ts";

export interface Act {
  readonly name: string;
  /** One template id for each copy. */
  readonly cards: readonly string[];
}

/** Everything that the rules need to know of a world, shared cards included. Plain JSON, deeply frozen. */
export interface World {
  readonly id: string;
  readonly threat: string;
  readonly startHeat: number;
  readonly startLight: number;
  /** Its own tag keywords, beside the common ones. */
  readonly tags?: readonly string[];
  readonly templates: Readonly<Record<string, Template>>;
  readonly boonPools: Readonly<Record<string, readonly string[]>>;
  readonly starterDeck: readonly string[];
  readonly acts: readonly Act[];
}

export function templateOf(world: World, templateId: string): Template {
  const template = world.templates[templateId];
  if (!template) throw new Error(`${world.id} has no card "${templateId}"`);
  return template;
}

export function hazardOf(world: World, card: Card): HazardTemplate {
  const template = templateOf(world, card.templateId);
  if (template.kind !== "world") throw new Error(`"${card.templateId}" is not a hazard`);
  return template;
}

export function playerCardOf(world: World, card: Card): PlayerTemplate {
  const template = templateOf(world, card.templateId);
  if (template.kind !== "player") throw new Error(`"${card.templateId}" is not a player card`);
  return template;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) deepFreeze(child);
  }
  return value;
}
