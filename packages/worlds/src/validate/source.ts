import { checkNesting, describeIssue, type Path, type Problem } from "@walkers-wake/engine";
import type * as z from "zod";
import { type Names, respell, type Stray } from "../json/respell.ts";
import { type Fixes, nearest, withHints } from "./hints.ts";
import { mend } from "./mend.ts";
import { wording } from "./wording.ts";

/** One file of a world, read as far as it can be. */
export interface Source<T> {
  /** It holds stand-ins where the file is wrong. */
  readonly value: T | null;
  /** The file's own problems and then `more`, less those that only a stand-in caused, each with its likely fix. */
  report(more: readonly Problem[]): Problem[];
}

const keyOf = (path: Path): string => JSON.stringify(path);

/** One mistake is said once: a misspelt field is not also missing, and a number breaks one bound. */
function distinct(problems: readonly Problem[], strays: readonly Stray[]): Problem[] {
  const fields = strays.filter(({ kind }) => kind === "field");
  const meant = new Set(fields.map(({ path, word, known }) => keyOf(path.with(-1, nearest(word, known) ?? ""))));
  const byPlace = new Map(problems.map((problem) => [keyOf(problem.path), problem]));
  return [...byPlace].flatMap(([place, problem]) => (meant.has(place) ? [] : [problem]));
}

export function readSource<T>(schema: z.ZodType<T>, data: unknown, names?: Names, fixes?: Fixes): Source<T> {
  const tooDeep = checkNesting(data);
  if (tooDeep.length > 0) return { value: null, report: () => tooDeep };
  const strays: Stray[] = [];
  const typed = respell(data, schema, names, strays);
  const result = schema.safeParse(typed, { reportInput: true, error: wording });
  const { value, patched } = result.success ? { value: result.data, patched: [] } : mend(schema, typed);
  const own = distinct(result.error?.issues.flatMap(describeIssue) ?? [], strays);
  // Within some rules, a problem with a whole part may come of a stand-in for any of its fields.
  const holders = patched.filter(({ length }) => length > 3).map((path) => path.slice(0, -1));
  const places = new Set([...patched, ...holders].map(keyOf));
  const isPatched = (path: Path): boolean => places.has(keyOf(path));
  return {
    value,
    report: (more) => withHints([...own, ...more.filter(({ path }) => !isPatched(path))], strays, fixes),
  };
}
