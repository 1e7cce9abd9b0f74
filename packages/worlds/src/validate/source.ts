import { describeIssue, errorAt, HOOKS, type Path, type Problem } from "@walkers-wake/engine";
import type * as z from "zod";
import { type Names, respell, type Stray } from "../json/respell.ts";
import { nearest, withHints } from "./hints.ts";
import { mend } from "./mend.ts";

/** One file of a world, read as far as it can be. */
export interface Source<T> {
  /** It holds stand-ins where the file is wrong. */
  readonly value: T | null;
  /** The file's own problems and then `more`, less those that only a stand-in caused, each with its likely fix. */
  report(more: readonly Problem[]): Problem[];
}

const TYPES: Readonly<Record<string, string>> = {
  number: "a number",
  int: "a whole number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list in [ ]",
};

/** Said to an author, in place of zod's words. A schema's own message still comes first. */
function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  const shown = typeof input === "object" && input !== null ? "This" : JSON.stringify(input)?.slice(0, 60);
  if (issue.code === "invalid_type") {
    const isQuoted = typeof input === "string" && /^(-?\d+|true|false)$/.test(input.trim());
    return `${shown} is not ${TYPES[issue.expected] ?? "an object in { }"}${isQuoted ? ". Remove the quotes" : ""}`;
  }
  if (issue.code === "invalid_key") return "A name has 1 to 40 characters";
  if (issue.code === "invalid_value")
    return typeof input === "string" ? `Unknown word ${shown}` : `Write ${issue.values.join(" or ")} here`;
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  if (typeof input === "string") return `This text has ${input.length} characters: use ${bound}`;
  if (Array.isArray(input)) return `This list has ${input.length} entries: use ${bound}`;
  return `${shown} is too ${issue.code === "too_big" ? "large" : "small"}: use ${bound}`;
}

function describe(issue: z.core.$ZodIssue): Problem[] {
  const hook = HOOKS.find((each) => each === issue.path.at(-1) && issue.input === undefined);
  return describeIssue(issue).map((problem) =>
    hook ? errorAt(problem.path, `${problem.message}. If nothing happens, write "${hook}": {"kind": "None"}`) : problem,
  );
}

const keyOf = (path: Path): string => JSON.stringify(path);

/** One mistake is said once: a misspelt field is not also missing, and a number breaks one bound. */
function distinct(problems: readonly Problem[], strays: readonly Stray[]): Problem[] {
  const fields = strays.filter(({ kind }) => kind === "field");
  const meant = new Set(fields.map(({ path, word, known }) => keyOf(path.with(-1, nearest(word, known) ?? ""))));
  const byPlace = new Map(problems.map((problem) => [keyOf(problem.path), problem]));
  return [...byPlace].flatMap(([place, problem]) => (meant.has(place) ? [] : [problem]));
}

export function readSource<T>(schema: z.ZodType<T>, data: unknown, names?: Names): Source<T> {
  const strays: Stray[] = [];
  const typed = respell(data, schema, names, strays);
  const result = schema.safeParse(typed, { reportInput: true, error: wording });
  const { value, patched } = result.success ? { value: result.data, patched: [] } : mend(schema, typed);
  const own = distinct(result.error?.issues.flatMap(describe) ?? [], strays);
  const places = new Set(patched.map(keyOf));
  const isPatched = (path: Path): boolean => places.has(keyOf(path));
  return {
    value,
    report: (more) => withHints([...own, ...more.filter(({ path }) => !isPatched(path))], strays),
  };
}
