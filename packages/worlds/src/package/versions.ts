import { errorAt, warningAt } from "@walkers-wake/engine";
import * as z from "zod";
import { FORMAT_VERSION } from "../schema/meta.ts";
import { CREDIT_FIELDS } from "./credits.ts";
import type { FileProblem } from "./files.ts";
import { fieldOf, type Part, placeIn } from "./part.ts";

export const manifestSchema = z.object({ version: z.string().trim().min(1).max(40), ...CREDIT_FIELDS });

/** The package's own version, which players are shown. */
export function readVersion(manifest: Part): { version: string | undefined; problems: FileProblem[] } {
  const typed = fieldOf(manifest.data, "version");
  const version = manifestSchema.shape.version.safeParse(typed).data;
  if (version !== undefined || typed === undefined) return { version, problems: [] };
  const read = typeof typed === "number" ? String(typed) : undefined;
  const message = read
    ? `This is read as the version "${read}". Put it in quotes, or 1.10 will be read as 1.1`
    : 'This is not read. A version is short text in quotes, such as "1.1.0"';
  return { version: read, problems: placeIn(manifest, [warningAt(["version"], message)]) };
}

export function checkFormat(meta: Part): FileProblem[] {
  const format = fieldOf(meta.data, "formatVersion");
  if (!Number.isInteger(format) || Number(format) <= FORMAT_VERSION) return [];
  const message = `This world was made for a newer Walker's Wake: its format is ${format}, and this one reads ${FORMAT_VERSION}. Update the game. A world's own version goes in package.json`;
  return placeIn(meta, [errorAt(["formatVersion"], message)]);
}
