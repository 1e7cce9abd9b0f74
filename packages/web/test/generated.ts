import { expect } from "bun:test";
import { BOTS, playOn } from "@walkers-wake/bots";
import {
  createWorld,
  DEFAULT_RUN_MODIFIERS,
  formatCard,
  formatLine,
  glossaryOf,
  hashState,
  listActions,
  narrate,
  parseReplay,
  playBack,
  preview,
  previewText,
  Random,
  seedStream,
} from "@walkers-wake/engine";
import { finishRun, NEW_PROFILE, profileSchema } from "@walkers-wake/progression";
import { readPackage } from "@walkers-wake/worlds/package";
import { generateCards } from "../../worlds/test/generate.ts";
import { templateFiles } from "../../worlds/test/packages.ts";
import { Reel } from "../src/services/replay/reel.ts";
import { deal, Run } from "../src/services/run/run.ts";
import { progressSchema, replayOf } from "../src/services/run/story.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const NONSENSE = /undefined|null|NaN|\[object|function/;

/** A generated world, read as any package is. */
export function generateWorld(seed, wildness) {
  const { value, problems } = readPackage(
    templateFiles((data) => Object.assign(data, { cards: generateCards(seed, wildness) })),
  );
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return value.entry.world;
}

function checkPreview(foreseen, before, after) {
  expect(formatLine(previewText(foreseen))).not.toMatch(NONSENSE);
  if (foreseen.isPartial) return;
  const { min = 0, max = 0 } =
    foreseen.outlooks.find(({ kind, detail }) => kind === "counter" && detail === "hp") ?? {};
  expect(after.view.hp - before.hp).toBeWithin(min, max + 1);
  expect(foreseen.loses).not.toBe(after.view.status === "lost" ? "never" : "surely");
  if (after.canUndo) expect(min).toBe(max);
}

/** Plays at random, checking each preview and undo, and then the save, the replay and the record. Gives the run. */
export function playChecked(world, seed, mostActions) {
  for (const id of Object.keys(world.templates))
    expect(formatCard(world, id) + glossaryOf(world, id)).not.toMatch(NONSENSE);
  const info = { worldId: world.id, worldName: "Generated", seed: String(seed), depth: 0, unlocks: [] };
  const run = new Run(world, deal(world, info, DEFAULT_RUN_MODIFIERS));
  const random = new Random(seedStream(info.seed, "test"));
  let moveStart = run.progress;
  for (let count = 0; count < mostActions && run.position.view.status === "playing"; count++) {
    const { view, available } = run.position;
    const legal = listActions(available, 20);
    const action = [random.pick(legal), random.pick(legal)].find(({ type }) => type !== "EndTurn") ?? legal.at(-1);
    if (action.type !== "Choose") moveStart = run.progress;
    const foreseen = preview(world, view, [action]);
    expect(run.dispatch(action)).toBeNull();
    checkPreview(foreseen, view, run.position);
    if (!run.position.canUndo) continue;
    const twin = new Run(world, run.progress);
    twin.undo();
    expect(twin.progress.state).toEqual(moveStart.state);
  }
  const { view, log } = run.position;
  expect(log.map((event) => narrate(world, event) ?? "").join()).not.toMatch(NONSENSE);
  expect(hashState(progressSchema.parse(viaJson(run.progress)).state)).toBe(run.recording.finalHash);
  expect(hashState(playBack(parseReplay(viaJson(replayOf(world, run.recording))).value).state)).toBe(
    run.recording.finalHash,
  );
  expect(new Reel(world, run.progress.story).moves.at(-1).view).toEqual(view);
  const { profile = NEW_PROFILE } = finishRun(NEW_PROFILE, { info, finalState: view, log, finishedAt: 0 }, []) ?? {};
  expect(profileSchema.parse(viaJson(profile))).toEqual(profile);
  return run;
}

/** `playOn` throws at an illegal move, or at none. Gives how many were made. */
export function playBot(world, name, seed, mostActions) {
  return playOn(world, BOTS[name], createWorld(world, String(seed)).state)
    .take(mostActions)
    .toArray().length;
}
