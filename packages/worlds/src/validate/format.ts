import type { Path, Problem } from "@walkers-wake/engine";

/** `cardTemplates["Big Trouble"].keywords[0]` */
export function formatPath(path: Path): string {
  return path
    .map((step) => (typeof step === "string" && /^[A-Za-z]\w*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`))
    .join("")
    .replace(/^\./, "");
}

export function formatProblem({ severity, path, message }: Problem): string {
  return `${severity}: ${message}${path.length > 0 ? ` (at ${formatPath(path)})` : ""}`;
}
