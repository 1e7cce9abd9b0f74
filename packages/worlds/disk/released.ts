import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hashJson } from "@walkers-wake/engine";
import type { WorldEntry } from "../src/schema/bundle.ts";
import { RELEASED_FOLDER, SHARED_CARDS_FILE } from "../src/versions/released.ts";
import { sharedCards } from "../src/versions/shared-cards.ts";
import { versionOf } from "../src/versions/version.ts";
import { addPinned, readPinned } from "./pinned.ts";

export const RELEASED_WORLDS = fileURLToPath(new URL("../released", import.meta.url));

const SHARED_PREFIX = "shared-";

/** What the site serves of every release, by path. Throws if a released file is missing or altered. */
export function releasedFiles(folder: string = RELEASED_WORLDS): Map<string, Blob> {
  const texts = [...readPinned(folder)].map(([name, bytes]) => [name, new TextDecoder().decode(bytes)] as const);
  const shared = texts.filter(([name]) => name.startsWith(SHARED_PREFIX)).map(([, text]) => text);
  const served = [...texts.filter(([name]) => !name.startsWith(SHARED_PREFIX)), [SHARED_CARDS_FILE, `[${shared}]`]];
  return new Map(
    served.map(([name, text]) => [`${RELEASED_FOLDER}/${name}`, new Blob([text], { type: "application/json" })]),
  );
}

/** Adds these worlds, and today's shared cards, unless they have been released as they are. Gives the files that it added. */
export function releaseWorlds(entries: readonly WorldEntry[], folder: string = RELEASED_WORLDS): string[] {
  const shared = sharedCards();
  const files = [
    ...entries.map(versionOf).map(({ hash, record }) => [`${hash}.json`, record] as const),
    [`${SHARED_PREFIX}${hashJson(shared)}.json`, shared] as const,
  ].filter(([name]) => !existsSync(join(folder, name)));
  for (const [name, data] of files) addPinned(folder, name, JSON.stringify(data));
  return files.map(([name]) => name);
}
