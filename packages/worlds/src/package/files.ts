import { type Checked, errorAt, type Problem } from "@walkers-wake/engine";
import { formatProblem } from "../validate/format.ts";
import { mebibytes, PACKAGE_LIMITS } from "./limits.ts";

/** `file` is a path in the package, or empty for the package as a whole. Only JSON has lines and columns. */
export interface FileProblem extends Problem {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

/** A package's data and pictures, by path. */
export type PackageFiles = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

/** A file that has not been read yet. */
export interface Listed {
  readonly path: string;
  readonly size: number;
}

export function fileError(file: string, message: string): FileProblem {
  return { ...errorAt([], message), file };
}

export function refusal(file: string, message: string): Checked<never, FileProblem> {
  return { value: null, problems: [fileError(file, message)] };
}

/** `root/cards.json:3:12: error: ...`, where `root` is what the user calls the package. */
export function formatFileProblem(root: string, problem: FileProblem): string {
  const file = [root.replace(/(.)\/+$/, "$1"), problem.file].filter(Boolean).join("/");
  return `${[file, problem.line, problem.column].filter(Boolean).join(":")}: ${formatProblem(problem)}`;
}

const ROLES = {
  part: /^(package|cards|meta|theme|feats|journey)\.json$/i,
  scenario: /^scenarios\/[^/]+\.json$/i,
  picture: /^assets\/.+\.(webp|png|jpe?g)$/i,
} as const;

export type Role = keyof typeof ROLES;

/** Undefined for any other file: it is never read, so nothing in a package can be run. */
export function roleOf(path: string): Role | undefined {
  return /(^|\/)\./.test(path) ? undefined : (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(path));
}

export const TOO_MANY_FILES = `A package holds at most ${PACKAGE_LIMITS.files} files`;

/** The files to read. Every size is checked here, before any of them is read. */
export function selectFiles<F extends Listed>(listing: readonly F[]): Checked<F[], FileProblem> {
  if (listing.length > PACKAGE_LIMITS.files) return refusal("", TOO_MANY_FILES);
  const total = listing.reduce((sum, { size }) => sum + size, 0);
  if (total > PACKAGE_LIMITS.unpacked)
    return refusal("", `Unpacked, this is ${mebibytes(total)}, and the limit is ${mebibytes(PACKAGE_LIMITS.unpacked)}`);
  const wanted = listing.filter(({ path }) => roleOf(path));
  const twins = [...Map.groupBy(wanted, ({ path }) => path.toLowerCase()).values()].flatMap((same) => same.slice(1));
  const problems = [
    ...twins.map(({ path }) => fileError(path, "Two files have this name. Remove one")),
    ...wanted.flatMap(({ path, size }) => {
      const most = roleOf(path) === "picture" ? PACKAGE_LIMITS.picture : PACKAGE_LIMITS.json;
      return size > most
        ? [fileError(path, `This file is ${mebibytes(size)}, and the limit is ${mebibytes(most)}`)]
        : [];
    }),
  ];
  return { value: problems.length > 0 ? null : wanted, problems };
}
