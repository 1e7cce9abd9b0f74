// A package's data in an address. Its pictures and its scenarios stay behind.
import type { WorldRegistry } from "@walkers-wake/worlds";
import {
  formatFileProblem,
  PACKAGE_LIMITS,
  type PackageFiles,
  roleOf,
  selectFiles,
} from "@walkers-wake/worlds/package";
import type { PackPackage } from "@walkers-wake/worlds/packs";
import * as z from "zod";
import { packLink, unpackLink, WORLD_LINK_PREFIX } from "../replay/link.ts";
import { TooLarge } from "../saves/pack.ts";
import { Refused } from "../saves/refused.ts";
import { readModFiles, toMod } from "./read.ts";
import type { NewMod } from "./stored.ts";

/** Room for a world's six files at their limit, with their quotes and line breaks escaped. */
const MOST_BYTES = 6 * 2 * PACKAGE_LIMITS.json;

/** Each file's text as it was written. The files say which format they are in. */
const linkSchema = z.object({ files: z.array(z.tuple([z.string(), z.string()])) });

const DAMAGED = "This link to a world is damaged. It may have been cut short when it was copied.";

export function formatWorldLink(files: PackageFiles): Promise<string> {
  const parts = [...files].filter(([path]) => roleOf(path) === "part");
  return packLink(WORLD_LINK_PREFIX, { files: parts.map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]) });
}

export interface LinkedMod {
  readonly mod: NewMod | PackPackage;
  readonly files: PackageFiles;
}

/** It is held to all that a file is, or refused. */
export async function parseWorldLink(fragment: string, worlds: WorldRegistry): Promise<LinkedMod> {
  const data = await unpackLink(fragment, MOST_BYTES).catch((error) => {
    throw new Refused(error instanceof TooLarge ? "This link holds more than any world can." : DAMAGED);
  });
  const link = linkSchema.safeParse(data).data;
  if (!link) throw new Refused(DAMAGED);
  const listing = link.files.flatMap(([path, text]) => {
    const bytes = roleOf(path) === "part" && new TextEncoder().encode(text);
    return bytes ? { path, bytes, size: bytes.length } : [];
  });
  const chosen = selectFiles(listing);
  const files = new Map(chosen.value?.map(({ path, bytes }) => [path, bytes]));
  const { value: mod, problems } = chosen.value
    ? readModFiles({ files, unread: [] }, worlds)
    : { ...chosen, value: null };
  if (mod) return { mod: "entry" in mod ? toMod(mod) : mod, files };
  const [error] = problems.filter(({ severity }) => severity === "error");
  throw new Refused(
    `The world in this link cannot be played. ${error ? formatFileProblem("", error).slice(0, 400) : ""}`,
  );
}
