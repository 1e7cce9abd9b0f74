import type { HazardTemplate, PlayerTemplate, RunModifiers, World } from "@walkers-wake/engine";
import { type Play, probeCard } from "../probe/cards.ts";
import { type Fates, probeHazard } from "../probe/hazards.ts";
import { labOf } from "../probe/lab.ts";
import { type CardTraits, traitsOf } from "./cards.ts";
import { countedKeywords } from "./roles.ts";
import { type Terrain, terrainOf } from "./terrain.ts";

/** All that the real rules did with a world's cards on sampled positions. Nothing here has a price yet. */
export interface Survey extends Terrain {
  readonly world: World;
  readonly cards: readonly { id: string; template: PlayerTemplate; plays: readonly Play[]; traits: CardTraits }[];
  readonly hazards: readonly { id: string; template: HazardTemplate; fates: Fates; family: number }[];
}

export function surveyOf(world: World, modifiers: RunModifiers): Survey {
  const lab = labOf(world, modifiers);
  const counted = countedKeywords(world);
  const entries = Object.entries(world.templates);
  const cards = entries.flatMap(([id, template]) => {
    if (template.kind !== "player") return [];
    const plays = probeCard(lab, id, template);
    const isCounted = template.keywords.some((keyword) => counted.has(keyword));
    return [{ id, template, plays, traits: traitsOf(template, plays, isCounted) }];
  });
  const hazards = entries.flatMap(([id, template]) => {
    if (template.kind !== "world") return [];
    const family = lab.families.findIndex(({ members }) => members.includes(id));
    return [{ id, template, fates: probeHazard(lab, id, template), family }];
  });
  return { world, cards, hazards, ...terrainOf(world, modifiers) };
}
