import { type Atlas, isKeepsake } from "../atlas/atlas.ts";
import type { Setup } from "../model/state.ts";
import { isKeepsakePool, type Pool, type Rarity } from "../model/steps.ts";
import type { Terms } from "./terms.ts";

const RARITY_OF: Partial<Record<Pool, Rarity>> = {
  ...{ common: "common", uncommon: "uncommon", rare: "rare" },
  ...{ keepsakes: "common", "rare keepsakes": "rare" },
};

/** What a pool holds, each with its weight. */
export function waresIn(atlas: Atlas, { locked }: Setup, { odds }: Terms, pool: Pool): [id: string, weight: number][] {
  return Object.entries(atlas.wares).flatMap(([id, { rarity }]): [string, number][] => {
    const fits = isKeepsake(atlas, id) === isKeepsakePool(pool) && (RARITY_OF[pool] ?? rarity) === rarity;
    return fits && !locked.includes(id) ? [[id, odds[rarity]]] : [];
  });
}
