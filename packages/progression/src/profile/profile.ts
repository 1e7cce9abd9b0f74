import { FORMAT_VERSION, type Format, formatVersionField } from "@walkers-wake/engine";
import * as z from "zod";
import { MAX_DEPTH } from "../destiny/depths.ts";
import { dailySchema } from "./daily.ts";
import { journeyProgressSchema, NO_JOURNEYS } from "./journeys.ts";

const whole = z.int().min(0);

const worldProgressSchema = z.strictObject({
  name: z.string(),
  isMod: z.literal(true).optional(),
  runs: whole,
  wins: whole,
  /** The deepest depth won, or null before the first win. */
  deepestWin: whole.nullable(),
  fewestTurns: whole.nullable(),
  /** By template id. */
  witness: z.record(z.string(), z.strictObject({ seenCount: whole, resolvedCount: whole, discardedCount: whole })),
});

/** All that lasts from run to run. Its size does not grow with the number of runs. */
export const profileSchema = z.strictObject({
  formatVersion: formatVersionField,
  runs: whole,
  streak: whole,
  bestStreak: whole,
  /** Memory Fragments not yet spent. */
  fragments: whole,
  /** For each feat earned, the id of the run or Journey that earned it. */
  feats: z.record(z.string(), whole),
  /** For a feat with a threshold, the nearest that any run has come. */
  featBests: z.record(z.string(), z.number()),
  owned: z.array(z.string()),
  active: z.array(z.string()),
  worlds: z.record(z.string(), worldProgressSchema),
  /** The runs that had add-on packs, which are in no world's figures. */
  modded: z.strictObject({ runs: whole, wins: whole }).optional(),
  daily: dailySchema.nullable().default(null),
  journeys: journeyProgressSchema.default(NO_JOURNEYS),
});

export type Profile = Readonly<z.output<typeof profileSchema>>;
export type WorldProgress = Readonly<z.output<typeof worldProgressSchema>>;

export const PROFILE: Format<Profile> = { schema: profileSchema, layout: "profile" };

export const NEW_PROFILE: Profile = {
  formatVersion: FORMAT_VERSION,
  runs: 0,
  streak: 0,
  bestStreak: 0,
  fragments: 0,
  feats: {},
  featBests: {},
  owned: [],
  active: [],
  worlds: {},
  daily: null,
  journeys: NO_JOURNEYS,
};

/** Keys come from worlds, and one may be called "constructor". */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function progressIn(profile: Profile, worldId: string): WorldProgress {
  return (
    own(profile.worlds, worldId) ?? {
      name: worldId,
      runs: 0,
      wins: 0,
      deepestWin: null,
      fewestTurns: null,
      witness: {},
    }
  );
}

export function totalWins(profile: Profile): number {
  return Object.values(profile.worlds).reduce((sum, { wins }) => sum + wins, 0);
}

/** Such a player's screens open on the single worlds, and anyone else's on the Journey. */
export function hasOnlyRuns({ runs, journeys }: Profile): boolean {
  return runs > 0 && journeys.count === 0;
}

/** Each depth is opened by winning the one before. */
export function deepestOpen(profile: Profile, worldId: string): number {
  return Math.min(MAX_DEPTH, (progressIn(profile, worldId).deepestWin ?? -1) + 1);
}
