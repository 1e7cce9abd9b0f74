import type { Checked, Reason } from "@walkers-wake/engine";
import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_UNSAFE_FILENAME,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";
import { OF_FILES } from "../messages/files.ts";
import { type FileProblem, isHidden, type PackageFiles, refusal } from "./files.ts";
import { type Gathered, gatherFiles } from "./gather.ts";
import { mebibytes, PACKAGE_LIMITS } from "./limits.ts";
import { type ReadOptions, readPackage, type WorldPackage } from "./read.ts";

const READING = {
  useWebWorkers: false,
  checkCrc32: true,
  // Windows has written zips with backslashes, and tar starts each path with "./".
  normalizeFilename: (name: string): string => name.replaceAll("\\", "/").replace(/^(\.\/)+(?=.)/, ""),
};

/** One date for every file, so that the same package always packs to the same bytes: 1980-01-01, as MS-DOS writes it. */
const WRITING = { useWebWorkers: false, extendedTimestamp: false, dataDescriptor: false, rawLastModDate: 0x00210000 };

interface Unzipped extends Gathered {
  /** What each file takes up in the zip. */
  readonly sizes: ReadonlyMap<string, number>;
}

/** The folders nearest the top that hold a world's files. One that was zipped by hand has them some way down. */
function rootsIn(paths: readonly string[]): string[] {
  const roots = new Set(
    paths.flatMap((path) => /^((?:.*\/)?)(?:(?:cards|meta|theme)\.json[^/]*|pack\.json)$/i.exec(path)?.[1] ?? []),
  );
  const depthOf = (root: string): number => root.split("/").length;
  const least = [...roots].reduce((sofar, root) => Math.min(sofar, depthOf(root)), Number.POSITIVE_INFINITY);
  return [...roots].filter((root) => depthOf(root) === least);
}

async function listZip(packed: Blob): Promise<FileEntry[] | null> {
  const entries: FileEntry[] = [];
  let count = 0;
  for await (const entry of new ZipReader(new BlobReader(packed), READING).getEntriesGenerator()) {
    if (++count > PACKAGE_LIMITS.listed) return null;
    if (!entry.directory && !isHidden(entry.filename)) entries.push(entry);
  }
  return entries;
}

/** The library stops as soon as a file inflates past the size that it declared, which is always checked first. */
async function unzip(packed: Blob, isOuter = true): Promise<Checked<Unzipped, FileProblem>> {
  const entries = await listZip(packed);
  if (!entries) return refusal("", OF_FILES.tooManyListed(PACKAGE_LIMITS.listed));
  const roots = rootsIn(entries.map(({ filename }) => filename));
  // Mail and file hosts put what they are given in a zip of their own.
  const inner =
    isOuter && roots.length === 0 ? entries.filter(({ filename }) => /\.(wakeworld|zip)$/i.test(filename)) : [];
  const worlds = [...roots, ...inner.map(({ filename }) => filename)];
  if (worlds.length > 1) return refusal("", OF_FILES.severalWorlds(worlds));
  const [only] = inner;
  if (only && only.uncompressedSize > PACKAGE_LIMITS.packed) return tooLarge(only.uncompressedSize);
  if (only) return unzip(new Blob([await only.arrayBuffer()]), false);
  const [root = ""] = roots;
  const listing = entries
    .filter(({ filename }) => filename.startsWith(root))
    .map((entry) => ({ entry, path: entry.filename.slice(root.length), size: entry.uncompressedSize }));
  const { value, problems } = await gatherFiles(listing, ({ entry }) => entry.arrayBuffer());
  return {
    value: value && { ...value, sizes: new Map(listing.map(({ path, entry }) => [path, entry.compressedSize])) },
    problems,
  };
}

/** `start` is the file's first few characters. */
function whyUnreadable({ message, filename }: Error & { filename?: string }, start: string): Reason {
  if (message === ERR_UNSAFE_FILENAME) return [OF_FILES.pathLeadsOut(String(filename))];
  if (message === ERR_ENCRYPTED) return [OF_FILES.lockedZip];
  if (message === ERR_UNSUPPORTED_COMPRESSION) return [OF_FILES.rareZip];
  if (message === ERR_INVALID_UNCOMPRESSED_SIZE) return [OF_FILES.falseSize];
  if (/^\s*</.test(start)) return [OF_FILES.webPage];
  if (start === "") return [OF_FILES.emptyZip];
  return start.startsWith("PK") ? [OF_FILES.damagedZip(message)] : [OF_FILES.notZip, ["notZip"]];
}

async function open(packed: Blob): Promise<Checked<Unzipped, FileProblem>> {
  try {
    return await unzip(packed);
  } catch (error) {
    const start = packed.slice(0, 16).text();
    return refusal("", ...whyUnreadable(error as Error, await start.catch(() => "PK")));
  }
}

/** The files of a `.wakeworld`, within the limits on size, whether or not they make a valid world. */
export async function unpack(packed: Blob): Promise<Checked<PackageFiles, FileProblem>> {
  const { value, problems } = await open(packed);
  return { value: value?.files ?? null, problems };
}

/** Validates a `.wakeworld`, which is a zip of a package's files. */
export function readPacked(packed: Blob, options?: ReadOptions): Promise<Checked<WorldPackage, FileProblem>> {
  return readPackedBy(packed, ({ files, unread }) => readPackage(files, { ...options, unread }));
}

/** The same, for whatever `validate` makes of its files. */
export async function readPackedBy<T extends Pick<WorldPackage, "files">>(
  packed: Blob,
  validate: (gathered: Gathered) => Checked<T, FileProblem>,
): Promise<Checked<T, FileProblem>> {
  const { value, problems } = await open(packed);
  if (!value) return { value, problems };
  const read = validate(value);
  const size = [...(read.value?.files.keys() ?? [])].reduce((sum, path) => sum + (value.sizes.get(path) ?? 0), 0);
  return size > PACKAGE_LIMITS.packed ? tooLarge(size) : read;
}

function tooLarge(size: number): Checked<never, FileProblem> {
  return refusal("", OF_FILES.heavyPacked(mebibytes(size), mebibytes(PACKAGE_LIMITS.packed)));
}

export async function packFiles(files: PackageFiles): Promise<Checked<Uint8Array<ArrayBuffer>, FileProblem>> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), WRITING);
  for (const [path, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1)))
    await zip.add(path, new Uint8ArrayReader(bytes));
  const packed = await zip.close();
  return packed.length > PACKAGE_LIMITS.packed ? tooLarge(packed.length) : { value: packed, problems: [] };
}
