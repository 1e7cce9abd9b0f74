import { checkNesting, describeIssue, type Path, type Problem } from "@walkers-wake/engine";
import type * as z from "zod";
import { type Names, respell, type Stray } from "../json/respell.ts";
import { type Fixes, meantBy, withHints } from "./hints.ts";
import { mend, rename } from "./mend.ts";
import { wording } from "./wording.ts";

/** One file of a world, read as far as it can be. */
export interface Source<T> {
  /** It holds stand-ins where the file is wrong. */
  readonly value: T | null;
  /** The file's own problems and then `more`, less those that only a stand-in caused, each with its likely fix. */
  report(more: readonly Problem[]): Problem[];
}

/** The names that a file may use or, where it declares its own, how to find them in it. */
type NamesIn = Names | ((data: unknown) => Names);

const keyOf = (path: Path): string => JSON.stringify(path);

/** One mistake is said once: a number breaks one bound. */
function distinct(problems: readonly Problem[]): Map<string, Problem> {
  return new Map(problems.map((problem) => [keyOf(problem.path), problem]));
}

/** The misspelt fields, by the place of the field that each was meant to be. */
function slipsIn(strays: readonly Stray[], own: ReadonlyMap<string, Problem>): Map<string, [Path, string]> {
  return new Map(
    strays.flatMap((stray) => {
      const meant = stray.kind === "field" && own.has(keyOf(stray.path)) && meantBy(stray);
      return meant ? [[keyOf(stray.path.with(-1, meant)), [stray.path, meant] as [Path, string]] as const] : [];
    }),
  );
}

export function readSource<T>(schema: z.ZodType<T>, data: unknown, names?: NamesIn, fixes?: Fixes): Source<T> {
  const tooDeep = checkNesting(data);
  if (tooDeep.length > 0) return { value: null, report: () => tooDeep };
  const strays: Stray[] = [];
  const typed = respell(data, schema, typeof names === "function" ? names(data) : names, strays);
  const result = schema.safeParse(typed, { reportInput: true, error: wording });
  const own = distinct(result.error?.issues.flatMap(describeIssue) ?? []);
  const slips = slipsIn(strays, own);
  if (slips.size > 0) {
    // The rest is read as if those were spelt right, or all that depends on one would be reported too.
    const rest = readSource(schema, rename(typed, [...slips.values()]), names, fixes);
    const misspelt = [...slips.values()].flatMap(([path]) => own.get(keyOf(path)) ?? []);
    const isElsewhere = ({ path }: Problem): boolean =>
      !path.some((_, end) => slips.has(keyOf(path.slice(0, end + 1))));
    return {
      value: rest.value,
      report: (more) => [...withHints(misspelt, strays, typed), ...rest.report(more).filter(isElsewhere)],
    };
  }
  const { value, patched } = result.success ? { value: result.data, patched: [] } : mend(schema, typed);
  // Within some rules, a problem with a whole part may come of a stand-in for any of its fields.
  const holders = patched.filter(({ length }) => length > 3).map((path) => path.slice(0, -1));
  const places = new Set([...patched, ...holders].map(keyOf));
  const isPatched = (path: Path): boolean => places.has(keyOf(path));
  return {
    value,
    report: (more) =>
      withHints([...own.values(), ...more.filter(({ path }) => !isPatched(path))], strays, typed, fixes),
  };
}
