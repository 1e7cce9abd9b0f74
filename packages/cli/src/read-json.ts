import { formatProblem, JSON_LIMITS, type JsonDocument, type PlacedProblem, parseJson } from "@walkers-wake/worlds";
import { Failure } from "./failure.ts";

export function formatPlaced(file: string, problems: readonly PlacedProblem[]): string[] {
  return problems.map((problem) => `${file}:${problem.line}:${problem.column}: ${formatProblem(problem)}`);
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file",
  EISDIR: "This is a folder, not a file",
  EACCES: "Permission to read it was denied",
};

export async function readJson(file: string): Promise<JsonDocument> {
  // One byte past the limit is enough for the refusal, however large the file is.
  const bytes = await Bun.file(file)
    .slice(0, JSON_LIMITS.bytes + 1)
    .bytes()
    .catch((error: NodeJS.ErrnoException) => {
      throw new Failure(`${file}: error: ${REASONS[error.code ?? ""] ?? error.message}`);
    });
  return requireJson(file, bytes);
}

export function requireJson(file: string, bytes: Uint8Array): JsonDocument {
  const { value, problems } = parseJson(bytes);
  if (!value) throw new Failure(formatPlaced(file, problems));
  return value;
}
