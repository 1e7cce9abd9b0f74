import type { Path, Problem } from "@walkers-wake/engine";

/** `cardTemplates["Big Trouble"].keywords[0]` */
export function formatPath(path: Path): string {
  return path
    .map((step) => (typeof step === "string" && /^[A-Za-z]\w*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`))
    .join("")
    .replace(/^\./, "");
}

/** What is wrong, and where. */
export function formatCause({ path, message }: Omit<Problem, "severity">): string {
  return `${message}${path.length > 0 ? ` (at ${formatPath(path)})` : ""}`;
}

export function formatProblem(problem: Problem): string {
  return `${problem.severity}: ${formatCause(problem)}`;
}
