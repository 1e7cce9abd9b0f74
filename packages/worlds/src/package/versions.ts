import { errorAt, warningAt } from "@walkers-wake/engine";
import * as z from "zod";
import { OF_FILES } from "../messages/files.ts";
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
  const message = read ? OF_FILES.numberForVersion(read) : OF_FILES.unreadVersion;
  return { version: read, problems: placeIn(manifest, [warningAt(["version"], message)]) };
}

export function checkFormat(meta: Part): FileProblem[] {
  const format = fieldOf(meta.data, "formatVersion");
  if (!Number.isInteger(format) || Number(format) <= FORMAT_VERSION) return [];
  const message = OF_FILES.newerFormat(Number(format), FORMAT_VERSION);
  return placeIn(meta, [errorAt(["formatVersion"], message)]);
}
