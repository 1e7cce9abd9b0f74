import type { Path } from "../effects/rule.ts";
import type { CounterRule, MarkRule } from "../language/declarations.ts";
import type { Powers } from "../language/powers.ts";
import type { Stamp } from "./packs.ts";
import type { Card } from "./state.ts";
import type { HazardTemplate, Template } from "./template.ts";

export interface Act {
  readonly name: string;
  /** One template id for each copy. */
  readonly cards: readonly string[];
  /** The seed picks `count` of these copies, which are dealt beside `cards`. */
  readonly some?: { readonly count: number; readonly from: readonly string[] };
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
  /** For a pool that has weights, that of each of its cards, by place. */
  readonly poolWeights?: Readonly<Record<string, readonly number[]>>;
  readonly counters?: Readonly<Record<string, CounterRule>>;
  readonly marks?: Readonly<Record<string, MarkRule>>;
  /** Its own triggers and changes. */
  readonly rules?: Powers;
  readonly starterDeck: readonly string[];
  readonly acts: readonly Act[];
  /** Set on one that is won by clearing some hazard of its own, so that the rules never add a Door. No package can be. */
  readonly hasNoDoor?: true;
  /** Set on one whose Door leads to another, so that its words promise no win. No rule reads it. */
  readonly leadsOn?: true;
  /** The keepsakes that are a Journey's Omens. No package can set it, as any could use their tag. No rule reads it. */
  readonly omens?: readonly string[];
  readonly packs?: readonly Stamp[];
}

export const templateOf = (world: World, templateId: string): Template => {
  const template = world.templates[templateId];
  if (!template) throw new Error(`${world.id} has no card "${templateId}"`);
  return template;
};

export const hazardOf = (world: World, card: Card): HazardTemplate => {
  const template = templateOf(world, card.templateId);
  if (template.kind !== "world") throw new Error(`"${card.templateId}" is not a hazard`);
  return template;
};

/** The turns on its timer as it enters the hand, or 0 without one. */
export const timerOf = (template: Template): number => (template.kind === "world" ? (template.timer ?? 0) : 0);

/** Everything in a world that has rules written on it, with its path there. */
export const hostsOf = ({ templates, marks = {}, rules }: World): { host: Template | Powers; path: Path }[] => [
  ...Object.entries(templates).map(([id, host]) => ({ host, path: ["templates", id] })),
  ...Object.entries(marks).map(([name, host]) => ({ host, path: ["marks", name] })),
  ...(rules ? [{ host: rules, path: ["rules"] }] : []),
];

export const deepFreeze = <T>(value: T): T => {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) deepFreeze(child);
  }
  return value;
};
