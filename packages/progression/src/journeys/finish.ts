import { type Atlas, WORLD_COUNT, worldName } from "@walkers-wake/journey";
import { countFeats, unearned } from "../feats/award.ts";
import { isMet } from "../feats/evaluate.ts";
import type { Feat } from "../feats/feat.ts";
import { JOURNEY_FEATS } from "../feats/journey.ts";
import { parseWitnessStat, type Stats, witnessStats } from "../feats/stat.ts";
import { countDaily } from "../profile/daily.ts";
import type { JourneyProgress } from "../profile/journeys.ts";
import { own, type Profile, progressIn } from "../profile/profile.ts";
import { addWitness } from "../runs/stats.ts";
import { doorsWon, type EndedJourney, isModded, type JourneyRecord, toJourneyRecord } from "./record.ts";
import { journeyStats } from "./stat.ts";
import { type Tally, tallyJourney } from "./tally.ts";
import { deepestJourney, journeySetupOf } from "./unlocks.ts";

export interface FinishedJourney {
  readonly profile: Profile;
  readonly record: JourneyRecord;
  readonly newFeats: readonly Feat[];
  readonly fragments: number;
  /** The Atlas's ids of the cards and Keepsakes that it unlocked. */
  readonly newWares: readonly string[];
  /** The depth that it opened. */
  readonly newDepth: number | null;
}

const union = (some: readonly string[], more: readonly string[]): string[] => [...new Set([...some, ...more])];

function addWin(before: JourneyProgress, { depth, deck, turns, route }: JourneyRecord): JourneyProgress {
  const unmasked = route.slice(0, WORLD_COUNT).map(({ world }) => world);
  return {
    ...before,
    wins: before.wins + 1,
    streak: before.streak + 1,
    bestStreak: Math.max(before.bestStreak, before.streak + 1),
    deepestWin: Math.max(before.deepestWin ?? 0, depth),
    fewestTurns: Math.min(before.fewestTurns ?? turns, turns),
    decksWon: { ...before.decksWon, [deck]: Math.max(own(before.decksWon, deck) ?? 0, depth) },
    worldsUnmasked: union(before.worldsUnmasked, unmasked),
  };
}

function addStanding(before: JourneyProgress, record: JourneyRecord): Partial<JourneyProgress> {
  const { deck, outcome, turns, lostAt } = record;
  const isWon = outcome === "won";
  const plusOne = (old = { journeys: 0, wins: 0 }): JourneyProgress["modded"] => ({
    journeys: old.journeys + 1,
    wins: old.wins + Number(isWon),
  });
  if (isModded(record)) return { modded: plusOne(before.modded) };
  const known = own(before.byDeck, deck);
  const fewest = known?.fewestTurns ?? null;
  return {
    byDeck: {
      ...before.byDeck,
      [deck]: { ...plusOne(known), fewestTurns: isWon ? Math.min(fewest ?? turns, turns) : fewest },
    },
    lostIn: lostAt === null ? before.lostIn : { ...before.lostIn, [lostAt]: (before.lostIn[lostAt] ?? 0) + 1 },
  };
}

function addJourney(before: JourneyProgress, record: JourneyRecord): JourneyProgress {
  const { id, seen, scenes, route, hp, outcome, turnsByStage } = record;
  if (record.packs) return { ...before, ...addStanding(before, record), count: id };
  const met = {
    ...before,
    ...addStanding(before, record),
    count: id,
    seen: union(before.seen, seen),
    scenes: union(before.scenes, scenes),
  };
  if (isModded(record)) return met;
  const omens = doorsWon(record).flatMap((door) => door.omens);
  const faced = {
    ...met,
    worldsFaced: before.worldsFaced + turnsByStage.length,
    omensBeaten: union(before.omensBeaten, omens),
    daily: countDaily(before.daily, { ...record, act: route.length, finalResources: { hp } }),
  };
  return outcome === "won" ? addWin(faced, record) : { ...faced, streak: 0 };
}

function countJourney(before: Profile, record: JourneyRecord): Profile {
  return { ...before, journeys: addJourney(before.journeys, record) };
}

/** A world's runs and wins are its single runs', and stay as they are. */
function countWitness(before: Profile, atlas: Atlas, { mods, packs }: JourneyRecord, { witness }: Tally): Profile {
  if (packs) return before;
  const worlds = [...witness].map(([id, witnessed]) => {
    const known = progressIn(before, id);
    const origin = { name: worldName(atlas, id), ...(mods?.includes(id) && { isMod: true }) };
    return [id, { ...known, ...origin, witness: addWitness(known.witness, witnessed) }];
  });
  return { ...before, worlds: { ...before.worlds, ...Object.fromEntries(worlds) } };
}

/** Those that ask only for a count in the Compendium, which a Journey adds to. */
function asksOnlyWitness({ conditions }: Feat): boolean {
  return conditions.every(({ statId }) => parseWitnessStat(statId));
}

/** A profile that `rebuildProfile` made, with its Journeys counted again, oldest first. `worldFeats` are as for `finishJourney`. */
export function recountJourneys(
  start: Profile,
  records: readonly JourneyRecord[],
  worldFeats: readonly Feat[],
): Profile {
  return records.reduce((before, record) => {
    const counted = countJourney(before, record);
    const open = isModded(record) ? [] : unearned(before, [...JOURNEY_FEATS, ...worldFeats.filter(asksOnlyWitness)]);
    return countFeats(counted, record, journeyStats(record, counted), open);
  }, start);
}

/**
 * Adds a Journey to a profile. It can earn the Journey's feats, and those of `worldFeats` (the shipped catalog) that
 * count a card's clears. One that was aborted, or left before its first world, counts for nothing and gives null.
 */
export function finishJourney(
  before: Profile,
  ended: EndedJourney,
  worldFeats: readonly Feat[],
): FinishedJourney | null {
  const { atlas, setup, log } = ended;
  const tally = tallyJourney(atlas, setup, log);
  if (tally.view.status === "aborted" || tally.view.route.length === 0) return null;
  const record = toJourneyRecord(before.journeys.count + 1, ended, tally);
  let profile = countWitness(countJourney(before, record), atlas, record, tally);
  const newFeats: Feat[] = [];
  const award = (feats: readonly Feat[], stats: Stats): void => {
    const open = unearned(profile, feats);
    const earned = open.filter((feat) => isMet(feat, stats));
    profile = countFeats(profile, { id: record.id, feats: earned.map(({ id }) => id) }, stats, open);
    newFeats.push(...earned);
  };
  if (!isModded(record)) {
    award(JOURNEY_FEATS, journeyStats(record, profile));
    for (const worldId of tally.witness.keys())
      award(worldFeats.filter(asksOnlyWitness), witnessStats(profile, worldId));
  }
  const { locked } = journeySetupOf(profile, atlas, 0);
  return {
    profile,
    record: { ...record, feats: newFeats.map(({ id }) => id) },
    newFeats,
    fragments: profile.fragments - before.fragments,
    newWares: journeySetupOf(before, atlas, 0).locked.filter((id) => !locked.includes(id)),
    newDepth: deepestJourney(profile) > deepestJourney(before) ? deepestJourney(profile) : null,
  };
}
