import { WORLD_COUNT } from "@walkers-wake/journey";
import type { Stat, Stats } from "../feats/stat.ts";
import { own, type Profile } from "../profile/profile.ts";
import { doorsWon, type JourneyRecord } from "./record.ts";
import { setsOpen } from "./unlocks.ts";

/** The figures of a Journey that has just ended. `profile` has it counted. */
export function journeyStats(record: JourneyRecord, profile: Profile): Stats {
  const { outcome, depth, deck, turns, turnsByStage, hp, maxHp, route } = record;
  const { journeys } = profile;
  const all: Record<string, Stat> = {
    ...record.stats,
    ...{ outcome, depth, deck, turns, hp, maxHp },
    stage: route.length,
    worldsCrossed: Math.min(WORLD_COUNT, doorsWon(record).length),
    wakeTurns: turnsByStage[WORLD_COUNT],
    omensMet: route.flatMap(({ omens }) => omens).length,
    "lifetime.wins": journeys.wins,
    "lifetime.bestStreak": journeys.bestStreak,
    "lifetime.worldsFaced": journeys.worldsFaced,
    "lifetime.setsOpen": setsOpen(profile),
    "lifetime.decksWon": Object.keys(journeys.decksWon).length,
    "lifetime.worldsUnmasked": journeys.worldsUnmasked.length,
    "lifetime.omensBeaten": journeys.omensBeaten.length,
    "lifetime.thingsSeen": journeys.seen.length,
  };
  return (statId) => own(all, statId);
}
