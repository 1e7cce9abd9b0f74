import type { Path } from "../effects/rule.ts";
import { MOST_NESTING } from "../model/limits.ts";
import type { z } from "../zod.ts";
import type { Finding } from "./finding.ts";
import { type Named, OF_RULES } from "./messages.ts";

/** The kinds of problem that have a usual fix, which is for an author's tools to add: a player cannot act on one. */
export type ProblemCode =
  "unknown" | "noKind" | "misspelt" | "reserved" | "walkerNotLast" | `needs ${"player" | "world" | "keepsake"}`;

/** Something wrong with data from outside. */
export interface Problem {
  readonly severity: "error" | "warning";
  readonly path: Path;
  readonly message: string;
  readonly code?: ProblemCode;
  readonly finding?: Finding;
}

export function errorAt(path: Path, message: string, kind?: ProblemCode | Finding): Problem {
  return {
    severity: "error",
    path,
    message,
    ...(typeof kind === "string" ? { code: kind } : kind && { finding: kind }),
  };
}

/** `what` is the kind of thing that `name` should have been the name of. */
export function unknownAt(path: Path, what: Named, name: string): Problem {
  return errorAt(path, OF_RULES.unknown(what, name), "unknown");
}

export function warningAt(path: Path, message: string, finding?: Finding): Problem {
  return { ...errorAt(path, message, finding), severity: "warning" };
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

type Issue = z.core.$ZodIssue;

/** That a value is not even of the type of one of a union's options. A fraction is of a whole number's. */
function isOtherType(issue: Issue): boolean {
  const isMisfit = issue.code === "invalid_type" ? issue.expected !== "int" : issue.code === "invalid_value";
  return isMisfit && issue.path.length === 0;
}

/** An issue or, if it is a union's and the value's type shows which option was meant, the issues of that option. */
export function causesOf(issue: Issue): Issue[] {
  const [meant, other] = issue.code === "invalid_union" ? issue.errors.filter((each) => !each.some(isOtherType)) : [];
  if (!meant || other) return [issue];
  return meant.flatMap((cause) => causesOf({ ...cause, path: [...issue.path, ...cause.path] }));
}

export function describeIssue(issue: Issue): Problem[] {
  return causesOf(issue).flatMap(describeCause);
}

function describeCause(issue: Issue): Problem[] {
  const path = issue.path.map((step) => (typeof step === "number" ? step : String(step)));
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownAt([...path, key], "field", key));
  if (["invalid_type", "invalid_union", "invalid_value"].includes(issue.code) && issue.input === undefined)
    return [errorAt(path, OF_RULES.missingField(String(path.at(-1))), ["missingField", String(path.at(-1))])];
  if (issue.code === "invalid_union" && issue.discriminator === "kind") {
    const { kind } = issue.input as { kind?: unknown };
    if (kind === undefined) return [errorAt(path, OF_RULES.noKind, "noKind")];
    return [errorAt(path, OF_RULES.unknownKind(JSON.stringify(kind)), "unknown")];
  }
  return [errorAt(path, issue.message, codeOf(issue))];
}

/** A refinement gives its own, as `params.code`. The one at `atLeast` is that a condition has no bound. */
function codeOf(issue: Issue): ProblemCode | Finding | undefined {
  if (issue.code === "custom") return issue.path.at(-1) === "atLeast" ? ["unbounded"] : issue.params?.code;
  if (issue.code === "invalid_format") return "misspelt";
  return issue.code === "invalid_value" && typeof issue.input === "string" ? "unknown" : undefined;
}

function nestsPast(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((child) => nestsPast(child, levels - 1));
}

/** To be asked before anything that recurses through data from outside. */
export function checkNesting(data: unknown): Problem[] {
  return nestsPast(data, MOST_NESTING) ? [errorAt([], OF_RULES.tooNested(MOST_NESTING))] : [];
}

/** `wording` may say an issue in other words than zod's. */
export function checkSchema<T>(schema: z.ZodType<T>, data: unknown, wording?: z.core.$ZodErrorMap): Checked<T> {
  const tooDeep = checkNesting(data);
  if (tooDeep.length > 0) return { value: null, problems: tooDeep };
  const result = schema.safeParse(data, { reportInput: true, error: wording });
  return result.success
    ? { value: result.data, problems: [] }
    : { value: null, problems: result.error.issues.flatMap(describeIssue) };
}
