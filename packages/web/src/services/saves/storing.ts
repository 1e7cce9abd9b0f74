import { playerView } from "@walkers-wake/engine";
import { type Finished, finishRun, type Profile } from "@walkers-wake/progression";
import { versionOf } from "@walkers-wake/worlds";
import { featsOpenIn } from "../mods/entry.ts";
import type { Change, Key } from "./connection.ts";
import { type Suspended, suspend } from "./formats.ts";
import type { SavedRun } from "./saves.ts";

export function suspendedOf({ entry, run }: SavedRun): Suspended {
  return suspend(versionOf(entry).hash, run.progress);
}

export function storingWorld({ entry }: SavedRun): Change {
  const { hash, record } = versionOf(entry);
  return { store: "worlds", key: hash, value: record };
}

/** Null for a run that counts for nothing. */
export function countRun(profile: Profile, { slot, entry, run }: SavedRun): Finished | null {
  const { state, story } = run.progress;
  const finalState = playerView(entry.world, state);
  const ended = { info: story.info, finalState, log: story.log, finishedAt: Date.now() };
  return slot === "main" ? finishRun(profile, ended, featsOpenIn(entry)) : null;
}

export function storingFinished(
  key: Key,
  { profile, record }: { profile: Profile; record: object },
  replay: unknown,
): Change[] {
  return [
    { store: "current", key: "profile", value: profile },
    { store: "records", key, value: record },
    { store: "replays", key, value: replay },
  ];
}
