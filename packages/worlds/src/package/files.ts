import { type Checked, errorAt, followedBy, type Problem, type Reason } from "@walkers-wake/engine";
import { foldName } from "../json/respell.ts";
import { OF_FILES } from "../messages/files.ts";
import { formatProblem } from "../validate/format.ts";
import { mebibytes, PACKAGE_LIMITS } from "./limits.ts";

/** `file` is a path in the package, or empty for the package as a whole. Only JSON has lines and columns. */
export interface FileProblem extends Problem {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** Set where a picture is only yet to be drawn: what to call it in a list of those. */
  readonly undrawn?: string;
}

/** A package's data and pictures, by path. */
export type PackageFiles = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

/** A file that has not been read yet. */
export interface Listed {
  readonly path: string;
  readonly size: number;
}

export function fileError(file: string, ...reason: Reason): FileProblem {
  return { ...errorAt([], ...reason), file };
}

export function refusal(file: string, ...reason: Reason): Checked<never, FileProblem> {
  return { value: null, problems: [fileError(file, ...reason)] };
}

/** `root/cards.json:3:12: error: ...`, where `root` is what the user calls the package. */
export function formatFileProblem(root: string, problem: FileProblem): string {
  const file = [root.replace(/(.)\/+$/, "$1"), problem.file].filter(Boolean).join("/");
  return `${[file, problem.line, problem.column].filter(Boolean).join(":")}: ${formatProblem(problem)}`;
}

const ROLES = {
  part: /^(package|pack|cards|meta|theme|feats|journey)\.json$/i,
  scenario: /^scenarios\/[^/]+\.json$/i,
  picture: /^assets\/.+\.(webp|png|jpe?g)$/i,
} as const;

export type Role = keyof typeof ROLES;

/** What tools and operating systems keep beside a modder's own files. */
export function isHidden(path: string): boolean {
  return /(^|\/)(\.|(__MACOSX|node_modules)(\/|$))/.test(path);
}

/** A picture's key is its file's name, without its folder or extension, and matches as any name does. */
export function keyOf(path: string): string {
  return foldName(path.slice(path.lastIndexOf("/") + 1).replace(/\.[^.]*$/, ""));
}

/** Undefined for any other file: it is never read, so nothing in a package can be run. */
export function roleOf(path: string): Role | undefined {
  return isHidden(path) ? undefined : (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(path));
}

/**
 * The files to read, and nothing else counts. Every size is checked here, before any of them is read. Pictures that
 * are yet to be shrunk are measured afterwards.
 */
export function selectFiles<F extends Listed>(listing: readonly F[], willShrink = false): Checked<F[], FileProblem> {
  const { files, unpacked, json, picture, original } = PACKAGE_LIMITS;
  const wanted = listing.filter(({ path }) => roleOf(path));
  if (wanted.length > files) return refusal("", OF_FILES.tooMany(files));
  const twins = [...Map.groupBy(wanted, ({ path }) => path.toLowerCase()).values()].flatMap((same) => same.slice(1));
  const isPicture = (path: string): boolean => roleOf(path) === "picture";
  const problems = [
    ...twins.map(({ path }) => fileError(path, OF_FILES.sameName)),
    ...wanted.flatMap(({ path, size }) => {
      const most = isPicture(path) ? (willShrink ? original : picture) : json;
      const message = OF_FILES.heavyFile(mebibytes(size), mebibytes(most));
      if (size <= most) return [];
      return most === picture
        ? fileError(path, followedBy(message, OF_FILES.shrinkIt), ["heavyPicture", mebibytes(size), mebibytes(most)])
        : fileError(path, message);
    }),
  ];
  if (problems.length > 0) return { value: null, problems };
  const total = wanted.reduce((sum, { path, size }) => sum + (willShrink && isPicture(path) ? 0 : size), 0);
  if (total > unpacked) return refusal("", OF_FILES.heavyUnpacked(mebibytes(total), mebibytes(unpacked)));
  return { value: wanted, problems };
}

/** Whether these are an add-on pack's. A world has a `meta.json`, and may have any other file beside it. */
export function isPack(files: PackageFiles): boolean {
  const has = (name: string): boolean => [...files.keys()].some((path) => path.toLowerCase() === name);
  return has("pack.json") && !has("meta.json");
}
