import { playBack, playerEvents, playerView } from "@walkers-wake/engine";
import { atDepth, buildRunModifiers, COMMON_FEATS, finishRun, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { homeOf } from "../disk/index.ts";
import { buildWorld, worldDataRegistry } from "../src/index.ts";

export const recordOf = (worldId) => Bun.file(`${homeOf(worldId).rules}/recorded-runs.json`);

/** A run's seed is "feat 12", and that number is its place in the series. */
export const attemptOf = ({ seed }) => Number(seed.split(" ")[1]);

/** The runs of every world, as the one series that they were played in. */
export async function recordedRuns() {
  const files = [...worldDataRegistry.keys()].map(recordOf).filter(({ size }) => size > 0);
  const runs = await Promise.all(files.map((file) => file.json()));
  return runs.flat().sort((a, b) => attemptOf(a) - attemptOf(b));
}

export const modifiersOf = ({ worldId, unlocks, depth }) =>
  atDepth(buildRunModifiers(unlocks, UNLOCK_CATALOG), depth, worldDataRegistry.get(worldId).meta);

/** "p3" plays card 3, "d3" discards it, "c3,4" answers, and "e" ends the turn. */
export const formatActions = (actions) =>
  actions.map(({ type, cardId = "", picks }) => type[0].toLowerCase() + (picks ?? cardId)).join(" ");

const parseActions = (text) =>
  text.split(" ").map(([letter, ...rest]) => {
    const numbers = rest.length > 0 ? rest.join("").split(",").map(Number) : [];
    if (letter === "c") return { type: "Choose", picks: numbers };
    return letter === "e"
      ? { type: "EndTurn" }
      : { type: letter === "p" ? "PlayCard" : "DiscardHazard", cardId: numbers[0] };
  });

/** Plays a recorded run in today's world, and adds it to a profile. */
export function finishRecorded(profile, { actions, ...info }) {
  const world = buildWorld(info.worldId);
  const { undealt, state, events, refused } = playBack({
    world,
    seed: info.seed,
    modifiers: modifiersOf(info),
    actions: parseActions(actions),
  });
  if (refused || state.status === "playing")
    throw new Error(`The run "${info.seed}" no longer plays through: bun run record`);
  const { meta, feats } = worldDataRegistry.get(info.worldId);
  const ended = {
    info: { ...info, worldName: meta.name },
    finalState: playerView(world, state),
    log: playerEvents(world, undealt, events),
    finishedAt: 0,
  };
  return finishRun(profile, ended, [...feats, ...COMMON_FEATS]);
}
