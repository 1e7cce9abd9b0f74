import { own, type Profile } from "../profile/profile.ts";
import { nearestTo } from "./evaluate.ts";
import { type Feat, fragmentsOf } from "./feat.ts";
import type { Stats } from "./stat.ts";

export function unearned(profile: Profile, feats: readonly Feat[]): Feat[] {
  return feats.filter(({ id }) => own(profile.feats, id) === undefined);
}

/** `counted` has the run or Journey in it already. `open` are the feats that it could earn, and its record names those that it did. */
export function countFeats(
  counted: Profile,
  record: { readonly id: number; readonly feats: readonly string[] },
  stats: Stats,
  open: readonly Feat[],
): Profile {
  const bests = open.flatMap((feat) => {
    const best = nearestTo(feat, stats, own(counted.featBests, feat.id));
    return best === undefined ? [] : [[feat.id, best] as const];
  });
  const paid = open.filter(({ id }) => record.feats.includes(id)).reduce((sum, feat) => sum + fragmentsOf(feat), 0);
  return {
    ...counted,
    fragments: counted.fragments + paid,
    feats: { ...counted.feats, ...Object.fromEntries(record.feats.map((id) => [id, record.id])) },
    featBests: { ...counted.featBests, ...Object.fromEntries(bests) },
  };
}
