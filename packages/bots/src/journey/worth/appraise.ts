import { BASE_HP } from "@walkers-wake/engine";
import { type Atlas, type Facts, WAKE_STAGE } from "@walkers-wake/journey";
import { drawnOut, log } from "../../judge/curves.ts";
import { WEIGHTS as W } from "../../judge/weights.ts";
import { remembered } from "../../remembered.ts";
import { almanacOf } from "./almanac.ts";
import { gainBeside } from "./fit.ts";
import { baseId, type Kit, leaningOf } from "./kit.ts";
import { type Topic, WORLD_TURNS } from "./measure.ts";

/** What things are worth beside the present kit, in points over the rest of the Journey. */
export interface Appraisal {
  kit(kit: Kit): number;
  omen(id: string): number;
  /** Crossing it, and then meeting its Mask. */
  world(id: string): number;
}

/** The places in hand that are filled in a usual world. */
const DRAWS = 4 * WORLD_TURNS;

export function appraisalOf(atlas: Atlas, facts: Facts): Appraisal {
  const almanac = almanacOf(atlas);
  const stagesLeft = Math.max(1, WAKE_STAGE - facts.route.length);
  const leaning = leaningOf(atlas, facts, 1 / stagesLeft);
  const worth = (topic: Topic, id = ""): number => gainBeside(almanac(topic, id), leaning);
  const card = remembered((id) => {
    const base = baseId(atlas, id);
    return worth("card", base) + (base === id ? 0 : worth("upgrade", id));
  });
  const keepsake = remembered((id) => worth("keepsake", id));
  const [usualCard, life] = [worth("usual card"), worth("max HP")];
  const isOnce = (id: string): boolean => {
    const template = atlas.templates[id];
    return template?.kind === "player" && template.exhaust;
  };
  const total = (worths: readonly number[]): number => worths.reduce((sum, worth) => sum + worth, 0);
  // A card that exhausts is drawn once. The others share every turn's draws, so a weak one dilutes them all.
  const packWorth = (pack: readonly string[]): number => {
    const cycling = pack.filter((id) => !isOnce(id));
    const bulk = total(cycling.map((id) => almanac("bulk", id).mean)) + W.worldBulk;
    const whole = total(cycling.map(card)) + bulk * usualCard;
    const spare = W.spareCard * Math.min(W.sparePlenty, pack.length);
    return spare + total(pack.filter(isOnce).map(card)) + (DRAWS * whole) / drawnOut(bulk);
  };
  return {
    kit: ({ pack, keepsakes, maxHp }) =>
      stagesLeft *
      // Sorted, so that the same cards in another order come to exactly the same sum.
      (packWorth(pack.toSorted()) + total(keepsakes.toSorted().map(keepsake)) + life * BASE_HP * log(maxHp)),
    omen: (id) => gainBeside(almanac("keepsake", id), leaningOf(atlas, facts, Number(stagesLeft === 1))),
    world: (id) => worth("world", id) + worth("mask", id),
  };
}
