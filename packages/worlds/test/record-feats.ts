// Finds a series of bot runs that earns every feat from a new profile, by legal steps: run it after a world is added or
// retuned. It carries on from the runs that still play, so a new world changes no other world's file.
import { BOTS, playRun } from "@walkers-wake/bots";
import { activate, buy, deepestOpen, loadout, NEW_PROFILE, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { FEAT_CATALOG, worldDataRegistry } from "../src/index.ts";
import { attemptOf, finishRecorded, formatActions, modifiersOf, recordedRuns, recordOf } from "./recorded.ts";

const MOST_TRIES = 8000;
const COMMON_WORLDS = 2;
const LOADOUTS = [[], ["clean-finish", "follow-through"], ["foothold", "saved-discard"], ["wide-grip", "extra-hp"]];

/** The bot plans in this, and so never discards. Its moves are legal in the real world too. */
const withoutDiscards = (world) => ({
  ...world,
  templates: Object.fromEntries(
    Object.entries(world.templates).map(([id, each]) => [
      id,
      each.kind === "world" ? { ...each, discardable: false } : each,
    ]),
  ),
});

function equipped(profile, ids) {
  const wanted = UNLOCK_CATALOG.filter(({ id }) => ids.includes(id));
  return wanted.reduce((next, unlock) => activate(buy(next, unlock, UNLOCK_CATALOG), unlock, UNLOCK_CATALOG), {
    ...profile,
    active: [],
  });
}

const entries = [...worldDataRegistry.values()].map((entry) => ({ ...entry, steadfast: withoutDiscards(entry.world) }));
const runs = [];
let profile = NEW_PROFILE;
const missing = () => FEAT_CATALOG.filter(({ id }) => !(id in profile.feats));
const homeOf = ({ id }) => entries.find(({ feats }) => feats.some((feat) => feat.id === id))?.id;

/** A world is played for its own feats. The first few, which are the quickest, are played for the common ones too. */
const isWanted = (worldId, attempt) =>
  missing().some((feat) => (homeOf(feat) ? homeOf(feat) === worldId : attempt % entries.length < COMMON_WORLDS));

// A run's Blessings and depth were earned by those before it, so none is kept after one that fails.
for (const run of await recordedRuns()) {
  try {
    profile = finishRecorded(equipped(profile, run.unlocks), run).profile;
  } catch {
    break;
  }
  runs.push(run);
}

const first = runs.length > 0 ? attemptOf(runs.at(-1)) + 1 : 0;
for (let attempt = first; attempt < first + MOST_TRIES && missing().length > 0; attempt++) {
  const { id: worldId, world, steadfast } = entries[attempt % entries.length];
  if (!isWanted(worldId, attempt)) continue;
  const round = Math.floor(attempt / entries.length);
  const ready = equipped(profile, LOADOUTS[round % LOADOUTS.length]);
  const depth = round % 3 === 0 && !("rock-bottom" in profile.feats) ? deepestOpen(profile, worldId) : 0;
  const info = { worldId, seed: `feat ${attempt}`, depth, unlocks: loadout(ready, UNLOCK_CATALOG) };
  const planIn = round % 3 === 1 && !("no-retreat" in profile.feats) ? steadfast : world;
  const run = { ...info, actions: formatActions(playRun(planIn, BOTS.planner, info.seed, modifiersOf(info)).actions) };
  const next = finishRecorded(ready, run).profile;
  const isNearer = ({ id, conditions }) =>
    id in next.feats ||
    (/^(witness|lifetime)/.test(conditions[0].statId) && next.featBests[id] > (profile.featBests[id] ?? 0));
  if (!missing().some(isNearer) && deepestOpen(next, worldId) <= Math.max(1, deepestOpen(profile, worldId))) continue;
  profile = next;
  runs.push(run);
}

for (const { id } of entries) {
  const own = runs.filter(({ worldId }) => worldId === id);
  await Bun.write(recordOf(id), JSON.stringify(own, null, 2));
}
console.log(
  `${runs.length} runs. Not earned: ${
    missing()
      .map(({ id }) => id)
      .join(", ") || "none"
  }`,
);
