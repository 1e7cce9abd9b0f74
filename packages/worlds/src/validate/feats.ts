import { type Checked, errorAt, followedBy, OF_RULES, type Problem, under, type World } from "@walkers-wake/engine";
import { COMMON_FEATS, counterStats, type Feat, parseWitnessStat, STAT_IDS } from "@walkers-wake/progression";
import { foldName, speller } from "../json/respell.ts";
import { OF_WORLD } from "../messages/world.ts";
import { featsSchema } from "../schema/feats.ts";
import { didYouMean } from "./hints.ts";
import { readSource } from "./source.ts";

type Condition = Feat["conditions"][number];

const WITNESS_COUNTS = ["seenCount", "resolvedCount", "discardedCount"];

export function statsOf(world: World | undefined): string[] {
  const cards = Object.keys(world?.templates ?? {});
  const counters = Object.keys(world?.counters ?? {}).flatMap((name) => counterStats(name).map(([id]) => id));
  return [
    ...STAT_IDS,
    ...counters,
    ...cards.flatMap((card) => WITNESS_COUNTS.map((count) => `witness.${card}.${count}`)),
  ];
}

/** The evaluator fails closed, so a misspelt stat or world would make a feat that nobody could earn. */
function checkCondition({ statId, value }: Condition, stats: readonly string[], world: World | undefined): Problem[] {
  if (statId === "worldId" && world && value !== world.id)
    return [errorAt(["value"], OF_WORLD.otherId(world.id, value))];
  const card = parseWitnessStat(statId)?.card;
  if (stats.includes(statId) || (!world && (card !== undefined || statId.startsWith("counter.")))) return [];
  const unknown = card === undefined ? OF_WORLD.unknownStat(statId) : OF_RULES.unknown("card", card);
  return [errorAt(["statId"], followedBy(unknown, didYouMean(statId, stats)))];
}

export function compileFeats(data: unknown, world: World | undefined): Checked<Feat[]> {
  const source = readSource(featsSchema, data);
  const stats = statsOf(world);
  const spell = speller(stats);
  // The only stats that are words, the outcome and the world's id, are in lower case.
  const tidy = ({ statId, operator, value }: Condition): Condition => ({
    statId: spell(statId),
    operator,
    value: typeof value === "string" ? foldName(value) : value,
  });
  const feats = source.value?.map((feat) => ({ ...feat, conditions: feat.conditions.map(tidy) })) ?? null;
  const taken = new Set(COMMON_FEATS.map(({ id }) => id));
  const faults = (feats ?? []).flatMap(({ id, conditions }, index) => {
    const clash = taken.has(id) ? [errorAt(["id"], OF_WORLD.featTaken(id))] : [];
    taken.add(id);
    const unmet = conditions.flatMap((each, place) => under(["conditions", place], checkCondition(each, stats, world)));
    return under([index], [...clash, ...unmet]);
  });
  return { value: feats, problems: source.report(faults) };
}
