import { own, type Profile, progressIn } from "../profile/profile.ts";
import { GAUGE_FIGURES } from "../runs/gauges.ts";
import type { RunRecord } from "../runs/record.ts";
import { COUNTERS, type Witness } from "../runs/stats.ts";

/** A run that has just ended, and the profile with that run counted. */
export interface FeatContext {
  readonly record: RunRecord;
  readonly profile: Profile;
}

export type Stat = string | number | undefined;

/** The figures of one run or Journey, by the ids that feats name. */
export type Stats = (statId: string) => Stat;

const RUN_FIELDS = ["outcome", "worldId", "depth", "turns", "act", ...COUNTERS] as const;
const RESOURCES = ["hp", "energy", "heat", "light", "brace"] as const;

/** Wins by world. Anyone can write a world that is won at once, so a mod's count for that mod alone. */
function countedWins({ profile, record }: FeatContext): number[] {
  return Object.entries(profile.worlds).flatMap(([id, { wins, isMod }]) =>
    !isMod || id === record.worldId ? [wins] : [],
  );
}

const STATS = new Map<string, (context: FeatContext) => Stat>([
  ...RUN_FIELDS.map((name) => [name, ({ record }: FeatContext) => record[name]] as const),
  ...RESOURCES.map((name) => [name, ({ record }: FeatContext) => record.finalResources?.[name]] as const),
  ["lifetime.runs", ({ profile }) => profile.runs],
  ["lifetime.wins", (context) => countedWins(context).reduce((sum, wins) => sum + wins, 0)],
  ["lifetime.bestStreak", ({ profile }) => profile.bestStreak],
  ["lifetime.worldsWon", (context) => countedWins(context).filter((wins) => wins > 0).length],
]);

export const STAT_IDS: readonly string[] = [...STATS.keys()];

/** `witness.<card>.<count>`. A card's name may itself hold dots. */
export function parseWitnessStat(statId: string): { card: string; count: keyof Witness } | null {
  const [, card, count] = /^witness\.(.+)\.(seenCount|resolvedCount|discardedCount)$/.exec(statId) ?? [];
  return card === undefined ? null : { card, count: count as keyof Witness };
}

/** The counts of one world's cards, and no other stat. */
export function witnessStats(profile: Profile, worldId: string): Stats {
  return (statId) => {
    const witnessed = parseWitnessStat(statId);
    return witnessed ? own(progressIn(profile, worldId).witness, witnessed.card)?.[witnessed.count] : undefined;
  };
}

/** The stats of one of a world's own counters, each with its figure. */
export function counterStats(name: string): [statId: string, figure: (typeof GAUGE_FIGURES)[number]][] {
  return GAUGE_FIGURES.map((figure) => [`counter.${name}.${figure}`, figure]);
}

function gaugeStat(statId: string, { gauges = {} }: RunRecord): Stat {
  for (const [name, gauge] of Object.entries(gauges))
    for (const [id, figure] of counterStats(name)) if (id === statId) return gauge[figure];
  return undefined;
}

/** Undefined for a stat that is unknown, or that the record lacks. Witness counts are those of the run's world. */
export function resolveStat(statId: string, context: FeatContext): Stat {
  return (
    STATS.get(statId)?.(context) ??
    gaugeStat(statId, context.record) ??
    witnessStats(context.profile, context.record.worldId)(statId)
  );
}

export function runStats(context: FeatContext): Stats {
  return (statId) => resolveStat(statId, context);
}
