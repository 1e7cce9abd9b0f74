import type { Path } from "../effects/rule.ts";
import type { z } from "../zod.ts";

/** Something wrong with data from outside. */
export interface Problem {
  readonly severity: "error" | "warning";
  readonly path: Path;
  readonly message: string;
}

export function errorAt(path: Path, message: string): Problem {
  return { severity: "error", path, message };
}

export function warningAt(path: Path, message: string): Problem {
  return { severity: "warning", path, message };
}

export function under<P extends Problem>(prefix: Path, problems: readonly P[]): P[] {
  return problems.map((problem) => ({ ...problem, path: [...prefix, ...problem.path] }));
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}

/** A value that passed, perhaps with warnings, or null with the errors that stopped it. */
export interface Checked<T, P extends Problem = Problem> {
  readonly value: T | null;
  readonly problems: readonly P[];
}

export function describeIssue(issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.map((step) => (typeof step === "number" ? step : String(step)));
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => errorAt([...path, key], `Unknown field "${key}"`));
  if (issue.code === "invalid_type" && issue.input === undefined)
    return [errorAt(path, `Missing field "${path.at(-1)}"`)];
  if (issue.code === "invalid_union" && issue.discriminator === "kind") {
    const { kind } = issue.input as { kind?: unknown };
    return [errorAt(path, kind === undefined ? "Missing kind" : `Unknown kind ${JSON.stringify(kind)}`)];
  }
  return [errorAt(path, issue.message)];
}

export function checkSchema<T>(schema: z.ZodType<T>, data: unknown): Checked<T> {
  const result = schema.safeParse(data, { reportInput: true });
  return result.success
    ? { value: result.data, problems: [] }
    : { value: null, problems: result.error.issues.flatMap(describeIssue) };
}
