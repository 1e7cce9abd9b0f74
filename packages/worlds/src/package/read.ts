import { type Checked, hasErrors, warningAt } from "@walkers-wake/engine";
import * as z from "zod";
import { type JsonDocument, scanJson } from "../json/document.ts";
import { foldName, isRecord } from "../json/respell.ts";
import type { BundlePart, WorldEntry } from "../schema/bundle.ts";
import { worldIdField } from "../schema/fields.ts";
import { checkArt, findMissingArt } from "../validate/art.ts";
import { draftBundle } from "../validate/bundle.ts";
import { type FileProblem, fileError, type PackageFiles, refusal, roleOf } from "./files.ts";
import { listPictures } from "./pictures.ts";

export interface WorldPackage {
  /** Its `assets` are paths in `files`. */
  readonly entry: WorldEntry;
  /** As `package.json` gives it. */
  readonly version: string | undefined;
  /** Its data, its scenarios and the pictures that it uses. */
  readonly files: PackageFiles;
}

export interface ReadOptions {
  /** A shipped world may lack no picture. */
  readonly isShipped?: boolean;
}

interface Part {
  readonly file: string;
  readonly document: JsonDocument | null;
  readonly data: unknown;
  readonly problems: readonly FileProblem[];
}

export const manifestSchema = z.object({ version: z.string().trim().min(1).max(40) });

function fieldsOf(data: unknown): [string, unknown][] {
  return isRecord(data) ? Object.entries(data) : [];
}

function readPart(files: PackageFiles, name: BundlePart | "package", isRequired: boolean): Part {
  const [file = `${name}.json`, bytes] = [...files].find(([path]) => path.toLowerCase() === `${name}.json`) ?? [];
  const missing = isRequired ? [fileError(file, "This file is missing. `wake new` writes an example")] : [];
  if (!bytes) return { file, document: null, data: undefined, problems: missing };
  const { value: document, problems } = scanJson(bytes);
  // "$schema" is for editors.
  const data = isRecord(document?.data)
    ? Object.fromEntries(fieldsOf(document.data).filter(([key]) => foldName(key) !== "$schema"))
    : document?.data;
  return { file, document, data, problems: problems.map((problem) => ({ ...problem, file })) };
}

/** The id that most files give, so that the one which drifted is the one that is reported. */
function commonId(parts: readonly Part[]): string {
  const typed = parts.flatMap(({ data }) => fieldsOf(data).filter(([key]) => foldName(key) === "worldid"));
  const ids = typed.flatMap(([, id]) => worldIdField.safeParse(id).data ?? []);
  return ids.find((id, index) => ids.indexOf(id) < index) ?? ids[0] ?? "";
}

function inOrder(a: FileProblem, b: FileProblem): number {
  return a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}

/** Validates a package, and reports every problem at once, each at its place. */
export function readPackage(files: PackageFiles, { isShipped }: ReadOptions = {}): Checked<WorldPackage, FileProblem> {
  if (![...files.keys()].some((path) => /^(cards|meta|theme)\.json$/i.test(path)))
    return refusal("", "This is not a world package: it has no cards.json");
  const manifest = readPart(files, "package", false);
  const parts: Record<BundlePart, Part> = {
    cards: readPart(files, "cards", true),
    meta: readPart(files, "meta", true),
    theme: readPart(files, "theme", true),
    feats: readPart(files, "feats", false),
    journey: readPart(files, "journey", false),
  };
  const pictures = listPictures(files);
  const { value: entry, problems: found } = draftBundle({
    id: commonId(Object.values(parts)),
    cards: parts.cards.data,
    meta: parts.meta.data,
    theme: parts.theme.data,
    feats: parts.feats.data,
    journey: parts.journey.data,
    pictures: Object.fromEntries(pictures.paths),
  });
  // A key that failed its schema has a stand-in, whose picture is not worth asking for.
  const faulty = new Set(found.map(({ path }) => String(path)));
  const lacking = !entry ? [] : isShipped ? checkArt(entry, () => true) : findMissingArt(entry);
  const art = lacking.filter(({ path }) => !faulty.has(String(path)) && !faulty.has(""));
  const used = new Set(Object.values(entry?.assets ?? {}));
  const unused = hasErrors(found) ? [] : [...pictures.paths.values()].filter((path) => !used.has(path));
  const problems: FileProblem[] = [
    ...[manifest, ...Object.values(parts)].flatMap((part) => part.problems),
    ...[...found, ...art].flatMap(({ part, ...problem }) => {
      const { file, document } = parts[part];
      return document?.place([{ ...problem, file }]) ?? [];
    }),
    ...pictures.problems,
    ...unused.map((file) => ({ ...warningAt([], "No key names this picture, so it is left out"), file })),
  ].sort(inOrder);
  if (!entry || hasErrors(problems)) return { value: null, problems };
  const kept = new Map([...files].filter(([path]) => roleOf(path) !== "picture" || used.has(path)));
  return { value: { entry, version: manifestSchema.safeParse(manifest.data).data?.version, files: kept }, problems };
}
