import { evaluateFeat, nearestTo } from "../feats/evaluate.ts";
import { type Feat, fragmentsOf } from "../feats/feat.ts";
import { type EndedRun, type RunRecord, toRecord } from "../runs/record.ts";
import { accumulate, UNSEEN, type Witness } from "../runs/stats.ts";
import { countDaily } from "./daily.ts";
import { NEW_PROFILE, own, type Profile, progressIn, type WorldProgress } from "./profile.ts";

export interface Finished {
  readonly profile: Profile;
  readonly record: RunRecord;
  readonly newFeats: readonly Feat[];
  readonly fragments: number;
}

function addRun(before: WorldProgress, record: RunRecord, witnessed: ReadonlyMap<string, Witness>): WorldProgress {
  const witness = new Map(Object.entries(before.witness));
  for (const [id, { seenCount, resolvedCount, discardedCount }] of witnessed) {
    const known = witness.get(id) ?? UNSEEN;
    witness.set(id, {
      seenCount: known.seenCount + seenCount,
      resolvedCount: known.resolvedCount + resolvedCount,
      discardedCount: known.discardedCount + discardedCount,
    });
  }
  const progress = {
    ...before,
    ...(record.isMod && { isMod: record.isMod }),
    name: record.worldName,
    runs: before.runs + 1,
    witness: Object.fromEntries(witness),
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

/** All that the run history can tell of a lost profile. Every fragment is unspent again; witness counts start over. */
export function rebuildProfile(records: readonly RunRecord[], catalog: readonly Feat[]): Profile {
  const feats = Object.fromEntries(records.flatMap((record) => record.feats.map((id) => [id, record.id])));
  const fragments = catalog
    .filter(({ id }) => Object.hasOwn(feats, id))
    .reduce((sum, feat) => sum + fragmentsOf(feat), 0);
  return records.reduce((profile, record) => countRun(profile, record, new Map()), {
    ...NEW_PROFILE,
    feats,
    fragments,
  } as Profile);
}

/** Adds a run to a profile. `feats` are those that its world can earn. An aborted run counts for nothing, and gives null. */
export function finishRun(before: Profile, ended: EndedRun, feats: readonly Feat[]): Finished | null {
  if (ended.finalState.status === "aborted") return null;
  const { counters, witness } = accumulate(ended.log);
  const record = toRecord(before.runs + 1, ended, counters);
  const counted = countRun(before, record, witness);

  const context = { record, profile: counted };
  const open = feats.filter(({ id }) => own(before.feats, id) === undefined);
  const newFeats = open.filter((feat) => evaluateFeat(feat, context));
  const bests = open.flatMap((feat) => {
    const best = nearestTo(feat, context, own(before.featBests, feat.id));
    return best === undefined ? [] : [[feat.id, best] as const];
  });
  const fragments = newFeats.reduce((sum, feat) => sum + fragmentsOf(feat), 0);
  const profile: Profile = {
    ...counted,
    fragments: before.fragments + fragments,
    feats: { ...before.feats, ...Object.fromEntries(newFeats.map(({ id }) => [id, record.id])) },
    featBests: { ...before.featBests, ...Object.fromEntries(bests) },
  };
  return { profile, record: { ...record, feats: newFeats.map(({ id }) => id) }, newFeats, fragments };
}
