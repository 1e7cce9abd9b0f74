import { BASE_HP, rememberedFor } from "@walkers-wake/engine";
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

/** Such numbers add up with no rounding, so the same cards in another order come to exactly the same sum. */
function exact(points: number): number {
  return Math.round(points * 2 ** 24) / 2 ** 24;
}

export function appraisalOf(atlas: Atlas, facts: Facts): Appraisal {
  const almanac = almanacOf(atlas);
  const stagesLeft = Math.max(1, WAKE_STAGE - facts.route.length);
  const leaning = leaningOf(atlas, facts, 1 / stagesLeft);
  const worth = (topic: Topic, id = ""): number => gainBeside(almanac(topic, id), leaning);
  const card = remembered((id) => {
    const base = baseId(atlas, id);
    const template = atlas.templates[id];
    const isOnce = template?.kind === "player" && template.exhaust;
    const gain = exact(worth("card", base) + (base === id ? 0 : worth("upgrade", id)));
    return { once: isOnce ? gain : 0, cycling: isOnce ? 0 : gain, bulk: isOnce ? 0 : exact(almanac("bulk", id).mean) };
  });
  const keepsake = remembered((id) => exact(worth("keepsake", id)));
  const [usualCard, life] = [worth("usual card"), worth("max HP")];
  // A card that exhausts is drawn once. The others share every turn's draws, so a weak one dilutes them all.
  const packWorth = rememberedFor((pack: readonly string[]): number => {
    let [once, cycling, bulk] = [0, 0, W.worldBulk as number];
    for (const id of pack) {
      const each = card(id);
      once += each.once;
      cycling += each.cycling;
      bulk += each.bulk;
    }
    const spare = W.spareCard * Math.min(W.sparePlenty, pack.length);
    return spare + once + (DRAWS * (cycling + bulk * usualCard)) / drawnOut(bulk);
  });
  return {
    kit: ({ pack, keepsakes, maxHp }) =>
      stagesLeft *
      (packWorth(pack) + keepsakes.reduce((sum, id) => sum + keepsake(id), 0) + life * BASE_HP * log(maxHp)),
    omen: (id) => gainBeside(almanac("keepsake", id), leaningOf(atlas, facts, Number(stagesLeft === 1))),
    world: (id) => worth("world", id) + worth("mask", id),
  };
}
