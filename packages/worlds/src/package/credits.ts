import { warningAt } from "@walkers-wake/engine";
import * as z from "zod";
import { OF_FILES } from "../messages/files.ts";
import { copyField } from "../schema/fields.ts";
import type { FileProblem, PackageFiles } from "./files.ts";
import { fieldOf, type Part, placeIn, readPart } from "./part.ts";

const MOST_SOURCES = 20;

const maker = { author: copyField(80).optional(), license: copyField(80).optional() };
const sourceSchema = z.object({ name: copyField(40), ...maker });

/** The fields of `package.json` that say who made a package, and from what. `basedOn` has the nearest source first. */
export const CREDIT_FIELDS = { ...maker, basedOn: z.array(sourceSchema).max(MOST_SOURCES).optional() };

export type Credits = z.output<z.ZodObject<typeof CREDIT_FIELDS>>;

/** npm also writes an author as `{name}`, and spells the licence with an s. */
function writtenIn(data: unknown): Record<keyof Credits, unknown> {
  const author = fieldOf(data, "author");
  return {
    author: fieldOf(author, "name") ?? author,
    license: fieldOf(data, "license") ?? fieldOf(data, "licence"),
    basedOn: fieldOf(data, "basedOn"),
  };
}

/** What cannot be read is left out, and keeps nobody from playing. */
export function readCredits(files: PackageFiles): Credits {
  const { author, license, basedOn } = writtenIn(readPart(files, "package", false, []).data);
  return {
    author: maker.author.safeParse(author).data,
    license: maker.license.safeParse(license).data,
    basedOn: CREDIT_FIELDS.basedOn.safeParse(basedOn).data,
  };
}

export function checkCredits(manifest: Part): FileProblem[] {
  const unread = Object.entries(writtenIn(manifest.data)).filter(
    ([field, value]) => value !== "" && !CREDIT_FIELDS[field as keyof Credits].safeParse(value).success,
  );
  return placeIn(
    manifest,
    unread.map(([field]) =>
      warningAt([field], field === "basedOn" ? OF_FILES.unreadSources(MOST_SOURCES) : OF_FILES.unreadCredit),
    ),
  );
}

/** The sources of a remix of a package that has this name and these credits. A long line keeps its first. */
export function sourcesOfRemix(name: string, { author, license, basedOn = [] }: Credits): Credits["basedOn"] {
  const all = [{ name, ...(author && { author }), ...(license && { license }) }, ...basedOn];
  return all.length > MOST_SOURCES ? all.toSpliced(-2, 1) : all;
}

/** As lines of plain text, for players. */
export function formatCredits({ author, license, basedOn = [] }: Credits): string[] {
  const own = [author && `By ${author}`, license && `Licence: ${license}`].filter(Boolean).join(" · ");
  const sources = basedOn.map(
    (source) =>
      source.name + (source.author ? ` by ${source.author}` : "") + (source.license ? ` (${source.license})` : ""),
  );
  return [own, sources.length > 0 ? `Based on ${sources.join("; ")}` : ""].filter(Boolean);
}
