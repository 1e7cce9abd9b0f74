import { BOTS, playRun } from "@walkers-wake/bots";
import { EFFECT_KINDS, type RunLog, type RunModifiers } from "@walkers-wake/engine";
import { atDepth, buildRunModifiers, MAX_DEPTH, type RunInfo, UNLOCK_CATALOG } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import { coveredBy } from "./coverage.ts";

const MOST_TRIES = 5000;

export interface ChosenRun {
  readonly entry: WorldEntry;
  readonly info: RunInfo;
  readonly log: RunLog;
}

/** Finished bot runs that between them cover every world, depth, effect and unlock. Throws if it cannot find them. */
export function chooseRuns(entries: readonly WorldEntry[]): ChosenRun[] {
  const wanted = new Set([
    ...entries.map(({ id }) => `world ${id}`),
    ...Array.from({ length: MAX_DEPTH + 1 }, (_, depth) => `depth ${depth}`),
    ...EFFECT_KINDS.map((kind) => `effect ${kind}`),
    ...UNLOCK_CATALOG.map(({ id }) => `unlock ${id}`),
  ]);
  const chosen: ChosenRun[] = [];
  for (let attempt = 0; attempt < MOST_TRIES && wanted.size > 0; attempt++) {
    const entry = entries[attempt % entries.length] as WorldEntry;
    const { id: worldId, world, meta, isMod } = entry;
    const pending = UNLOCK_CATALOG.filter(({ id }) => wanted.has(`unlock ${id}`));
    const unlocks = isMod ? [] : pending.slice(0, 3).map(({ id }) => id);
    const [seed, depth] = [`released ${attempt}`, attempt <= MAX_DEPTH ? attempt : 0];
    const info = { worldId, worldName: meta.name, seed, depth, unlocks, ...(isMod && { isMod }) };
    const deepen = (plain: RunModifiers): RunModifiers => atDepth(plain, depth, meta);
    const modifiers = deepen(buildRunModifiers(unlocks, UNLOCK_CATALOG));
    // The planner gets far into a world, and the random bot does what no sensible player would.
    const bot = Math.floor(attempt / entries.length) % 4 === 0 ? BOTS.planner : BOTS.random;
    const { actions, state } = playRun(world, bot, seed, modifiers);
    if (state.status !== "won" && state.status !== "lost") continue;
    const log = { world, modifiers, seed, actions };
    if (coveredBy(log, info, deepen).filter((goal) => wanted.delete(goal)).length > 0)
      chosen.push({ entry, info, log });
  }
  if (wanted.size > 0)
    throw new Error(`No run covers: ${[...wanted].join(", ")}. An effect can be given a card in tools/release/mod.`);
  return chosen;
}
