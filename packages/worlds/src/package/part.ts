import { followedBy, type Problem, warningAt } from "@walkers-wake/engine";
import { type JsonDocument, scanJson } from "../json/document.ts";
import { foldName, isRecord } from "../json/respell.ts";
import { OF_FILES } from "../messages/files.ts";
import { type FileProblem, fileError, type PackageFiles } from "./files.ts";
import { insteadOf, misnamedPart } from "./unread.ts";

/** One of a package's JSON files. With no document, it is missing or is not JSON. */
export interface Part {
  readonly file: string;
  readonly document: JsonDocument | null;
  readonly data: unknown;
  readonly problems: readonly FileProblem[];
}

/** A field's value, however its name was typed. */
export function fieldOf(data: unknown, name: string): unknown {
  return Object.entries(isRecord(data) ? data : {}).find(([key]) => foldName(key) === foldName(name))?.[1];
}

export function placeIn({ file, document }: Part, problems: readonly Problem[]): FileProblem[] {
  return document?.place(problems.map((problem) => ({ ...problem, file }))) ?? [];
}

function explainAbsent(file: string, isRequired: boolean, unread: readonly string[]): FileProblem[] {
  const instead = isRequired && insteadOf(file, unread);
  if (instead) return [fileError(file, followedBy(OF_FILES.missing, instead))];
  if (isRequired) return [fileError(file, OF_FILES.noFile, ["noFile"])];
  const other = misnamedPart(file, unread);
  return other === undefined ? [] : [{ ...warningAt([], OF_FILES.unreadPart(file)), file: other }];
}

export function readPart(files: PackageFiles, name: string, isRequired: boolean, unread: readonly string[]): Part {
  const [file = `${name}.json`, bytes] = [...files].find(([path]) => path.toLowerCase() === `${name}.json`) ?? [];
  if (!bytes) return { file, document: null, data: undefined, problems: explainAbsent(file, isRequired, unread) };
  const { value: document, problems } = scanJson(bytes);
  // "$schema" is for editors.
  const data = isRecord(document?.data)
    ? Object.fromEntries(Object.entries(document.data).filter(([key]) => foldName(key) !== "$schema"))
    : document?.data;
  return { file, document, data, problems: problems.map((problem) => ({ ...problem, file })) };
}
