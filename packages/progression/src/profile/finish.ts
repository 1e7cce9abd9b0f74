import { countFeats, unearned } from "../feats/award.ts";
import { evaluateFeat } from "../feats/evaluate.ts";
import type { Feat } from "../feats/feat.ts";
import { runStats } from "../feats/stat.ts";
import { type EndedRun, type RunRecord, toRecord } from "../runs/record.ts";
import { accumulate, addWitness, type Witness } from "../runs/stats.ts";
import { countDaily } from "./daily.ts";
import { NEW_PROFILE, type Profile, progressIn, type WorldProgress } from "./profile.ts";

export interface Finished {
  readonly profile: Profile;
  readonly record: RunRecord;
  readonly newFeats: readonly Feat[];
  readonly fragments: number;
}

function addRun(before: WorldProgress, record: RunRecord, witnessed: ReadonlyMap<string, Witness>): WorldProgress {
  const progress = {
    ...before,
    ...(record.isMod && { isMod: record.isMod }),
    name: record.worldName,
    runs: before.runs + 1,
    witness: addWitness(before.witness, witnessed),
  };
  if (record.outcome !== "won") return progress;
  const fewestTurns = Math.min(before.fewestTurns ?? record.turns, record.turns);
  return {
    ...progress,
    wins: before.wins + 1,
    deepestWin: Math.max(before.deepestWin ?? 0, record.depth),
    fewestTurns,
  };
}

function countRun(before: Profile, record: RunRecord, witness: ReadonlyMap<string, Witness>): Profile {
  if (record.packs) {
    const { runs = 0, wins = 0 } = before.modded ?? {};
    return { ...before, runs: record.id, modded: { runs: runs + 1, wins: wins + Number(record.outcome === "won") } };
  }
  const streak = record.isMod ? before.streak : record.outcome === "won" ? before.streak + 1 : 0;
  return {
    ...before,
    runs: record.id,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    daily: countDaily(before.daily, record),
    worlds: { ...before.worlds, [record.worldId]: addRun(progressIn(before, record.worldId), record, witness) },
  };
}

/** A run in the history, with what its replay shows of each card, and the feats that its world can earn. */
export interface PastRun {
  readonly record: RunRecord;
  readonly witness: ReadonlyMap<string, Witness>;
  readonly feats: readonly Feat[];
}

/** A lost profile, from its runs, oldest first. They do not tell what was bought, so every fragment is unspent again. */
export function rebuildProfile(runs: readonly PastRun[]): Profile {
  return runs.reduce((before, { record, witness, feats }) => {
    const profile = countRun(before, record, witness);
    return countFeats(profile, record, runStats({ record, profile }), record.packs ? [] : unearned(before, feats));
  }, NEW_PROFILE);
}

/** Adds a run to a profile. `feats` are those that its world can earn. An aborted run counts for nothing, and gives null. */
export function finishRun(before: Profile, ended: EndedRun, feats: readonly Feat[]): Finished | null {
  if (ended.finalState.status === "aborted") return null;
  const { counters, witness } = accumulate(ended.log);
  const record = toRecord(before.runs + 1, ended, counters);
  const counted = countRun(before, record, witness);
  const open = record.packs ? [] : unearned(before, feats);
  const newFeats = open.filter((feat) => evaluateFeat(feat, { record, profile: counted }));
  const earning = { ...record, feats: newFeats.map(({ id }) => id) };
  const profile = countFeats(counted, earning, runStats({ record, profile: counted }), open);
  return { profile, record: earning, newFeats, fragments: profile.fragments - before.fragments };
}
