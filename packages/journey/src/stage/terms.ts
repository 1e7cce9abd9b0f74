import { BASE_HP } from "@walkers-wake/engine";
import type { Atlas, Guest } from "../atlas/atlas.ts";
import type { Depth, Rules } from "../atlas/book.ts";
import { WAKE_STAGE } from "../model/limits.ts";

/** How hard a stage is, at some depth. */
export interface Terms extends Readonly<Rules["stages"][number]> {
  readonly bagOffer: number;
  /** Added to each price in max HP. */
  readonly surcharge: number;
  readonly phases: readonly number[];
  readonly startMaxHp: number;
  readonly startCards: readonly string[];
}

/** Before the first world, and in the Wake, the odds of a card are those of the nearest world. */
export function termsOf({ rules }: Atlas, depth: number, stage: number): Terms {
  const depths = rules.depths.slice(0, depth);
  const sum = (read: (each: Depth) => number | undefined): number =>
    depths.reduce((total, each) => total + (read(each) ?? 0), 0);
  const own = rules.stages[Math.max(0, Math.min(stage, rules.stages.length) - 1)] as Rules["stages"][number];
  return {
    ...own,
    omens: (stage === WAKE_STAGE ? 0 : own.omens) + sum(({ omens }) => omens?.[stage - 1]),
    threats: own.threats.map((count, act) => count + sum(({ threats }) => threats?.[act])),
    walkerCost: own.walkerCost + sum(({ walkerCost }) => walkerCost),
    bagOffer: Math.max(1, rules.bag.offer + sum(({ bagOffer }) => bagOffer)),
    surcharge: sum(({ price }) => price),
    phases: rules.wake.phases.map((cost) => cost + sum(({ wakeCost }) => wakeCost)),
    startMaxHp: Math.max(1, BASE_HP + sum(({ maxHp }) => maxHp)),
    startCards: depths.flatMap(({ cards = [] }) => cards),
  };
}

/** How much more a world's hazards cost at a stage. */
export function dearerIn(atlas: Atlas, { dearer }: Guest, stage: number): number {
  return dearer?.[stage - 1] ?? termsOf(atlas, 0, stage).dearer;
}
