// A draft is a package's files and nothing else. These read them, and give changed copies.

import type { Path } from "@walkers-wake/engine";
import { passageSchema } from "@walkers-wake/journey";
import { featsSchema, foldName, metaSchema, parseJson, respell, themeSchema } from "@walkers-wake/worlds";
import { cardsSchema, isRecord, namesFor, respellKeys, scenarioSchema, speller } from "@walkers-wake/worlds/authoring";
import { manifestSchema, type PackageFiles, roleOf } from "@walkers-wake/worlds/package";
import { packSchema } from "@walkers-wake/worlds/packs";
import * as z from "zod";
import { setIn } from "../json/edit.ts";
import { childOf, itemsOf } from "../json/paths.ts";
import { type Bytes, decode, encode } from "../json/text.ts";

export const [CARDS, META, THEME] = ["cards.json", "meta.json", "theme.json"];
export const [FEATS, JOURNEY, MANIFEST] = ["feats.json", "journey.json", "package.json"];

export const PACK = "pack.json";

const SCHEMAS = new Map<string, z.ZodType>([
  [CARDS, cardsSchema],
  [META, metaSchema],
  [THEME, themeSchema],
  [FEATS, featsSchema],
  [JOURNEY, passageSchema],
  [MANIFEST, manifestSchema],
  [PACK, packSchema],
]);
const scenariosSchema = z.union([scenarioSchema, z.array(scenarioSchema)]);

export function schemaOf(file: string): z.ZodType {
  return SCHEMAS.get(file.toLowerCase()) ?? scenariosSchema;
}

/** The path that a file has, which may be in another letter case. */
export function pathOf(files: PackageFiles, file: string): string {
  return files.has(file) ? file : ([...files.keys()].find((path) => foldName(path) === foldName(file)) ?? file);
}

export function scenarioFiles(files: PackageFiles): string[] {
  return [...files.keys()].filter((path) => roleOf(path) === "scenario").sort();
}

export function textOf(files: PackageFiles, file: string): string {
  return decode(files.get(pathOf(files, file)) ?? new Uint8Array());
}

/** With null, without that file. */
export function withFile(files: PackageFiles, file: string, contents: string | Bytes | null): PackageFiles {
  const [next, path] = [new Map(files), pathOf(files, file)];
  if (contents === null) next.delete(path);
  else next.set(path, typeof contents === "string" ? encode(contents) : contents);
  return next;
}

export function withText(files: PackageFiles, file: string, change: (text: string) => string): PackageFiles {
  const text = textOf(files, file);
  const changed = change(text);
  return changed === text ? files : withFile(files, file, changed);
}

/** With undefined, without what is at that path. */
export function withField(files: PackageFiles, file: string, path: Path, value: unknown): PackageFiles {
  return withText(files, file, (text) => setIn(text, path, value));
}

export interface Reading {
  /** Spelled as the game reads it. Undefined if the file is missing, or is not JSON. */
  readonly data: unknown;
  /** Why it is not JSON. */
  readonly fault?: string;
}

function parse(file: string, bytes: Bytes): Reading {
  const { value, problems } = parseJson(bytes);
  if (!value) return { data: undefined, fault: `Line ${problems[0]?.line}: ${problems[0]?.message}` };
  const schema = schemaOf(file);
  if (schema !== cardsSchema || !isRecord(value.data)) return { data: respell(value.data, schema) };
  const typed = respellKeys(value.data, speller(Object.keys(cardsSchema.shape)));
  return { data: respell(typed, schema, namesFor(typed, itemsOf(childOf(typed, "keywords")).map(String))) };
}

/** Only the last few, since undo keeps every version of a file. */
const readings = new Map<Bytes, Reading>();
const MOST_READINGS = 64;

export function read(files: PackageFiles, file: string): Reading {
  const bytes = files.get(pathOf(files, file));
  if (!bytes) return { data: undefined };
  const reading = readings.get(bytes) ?? parse(file, bytes);
  readings.delete(bytes);
  readings.set(bytes, reading);
  if (readings.size > MOST_READINGS) readings.delete(readings.keys().next().value as Bytes);
  return reading;
}

export function dataOf(files: PackageFiles, file: string): unknown {
  return read(files, file).data;
}
