import type { Checked } from "@walkers-wake/engine";
import {
  BlobReader,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_UNSAFE_FILENAME,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";
import { type FileProblem, type Listed, type PackageFiles, refusal, selectFiles, TOO_MANY_FILES } from "./files.ts";
import { mebibytes, PACKAGE_LIMITS } from "./limits.ts";
import { readPackage, type WorldPackage } from "./read.ts";

const READING = {
  useWebWorkers: false,
  checkCrc32: true,
  // Windows has written zips with backslashes.
  normalizeFilename: (name: string): string => name.replaceAll("\\", "/"),
};

/** One date for every file, so that the same package always packs to the same bytes: 1980-01-01, as MS-DOS writes it. */
const WRITING = { useWebWorkers: false, extendedTimestamp: false, dataDescriptor: false, rawLastModDate: 0x00210000 };

/** A folder that was zipped by hand has everything one level down. */
function withoutWrapper(entries: readonly FileEntry[]): (Listed & { entry: FileEntry })[] {
  const wrappers = entries.flatMap(({ filename }) => /^([^/]+\/)?cards\.json$/i.exec(filename)?.slice(1) ?? []);
  const wrapper = wrappers.length === 1 ? (wrappers[0] ?? "") : "";
  return entries.flatMap((entry) =>
    entry.filename.startsWith(wrapper)
      ? [{ entry, path: entry.filename.slice(wrapper.length), size: entry.uncompressedSize }]
      : [],
  );
}

async function unzip(packed: Blob): Promise<Checked<PackageFiles, FileProblem>> {
  const entries: FileEntry[] = [];
  let count = 0;
  for await (const entry of new ZipReader(new BlobReader(packed), READING).getEntriesGenerator()) {
    if (++count > PACKAGE_LIMITS.files) return refusal("", TOO_MANY_FILES);
    if (!entry.directory) entries.push(entry);
  }
  const { value: wanted, problems } = selectFiles(withoutWrapper(entries));
  if (!wanted) return { value: null, problems };
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  // The library stops as soon as a file inflates past the size that it declared, which was checked above.
  for (const { path, entry } of wanted) files.set(path, new Uint8Array(await entry.arrayBuffer()));
  return { value: files, problems };
}

function whyUnreadable({ message, filename }: Error & { filename?: string }): string {
  if (message === ERR_UNSAFE_FILENAME) return `The path "${filename}" leads out of the package`;
  if (message === ERR_INVALID_UNCOMPRESSED_SIZE) return "A file in it does not unpack to the size that it declares";
  return `This is not a packed world, or it is damaged (${message}). \`wake pack\` writes one`;
}

/** The files of a `.wakeworld`, within the limits on size, whether or not they make a valid world. */
export async function unpack(packed: Blob): Promise<Checked<PackageFiles, FileProblem>> {
  if (packed.size > PACKAGE_LIMITS.packed) return tooLarge(packed.size);
  return unzip(packed).catch((error: Error) => refusal("", whyUnreadable(error)));
}

/** Validates a `.wakeworld`, which is a zip of a package's files. */
export async function readPacked(packed: Blob): Promise<Checked<WorldPackage, FileProblem>> {
  const { value, problems } = await unpack(packed);
  return value ? readPackage(value) : { value, problems };
}

function tooLarge(size: number): Checked<never, FileProblem> {
  return refusal("", `Packed, this is ${mebibytes(size)}, and the limit is ${mebibytes(PACKAGE_LIMITS.packed)}`);
}

export async function packFiles(files: PackageFiles): Promise<Checked<Uint8Array<ArrayBuffer>, FileProblem>> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), WRITING);
  for (const [path, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1)))
    await zip.add(path, new Uint8ArrayReader(bytes));
  const packed = await zip.close();
  return packed.length > PACKAGE_LIMITS.packed ? tooLarge(packed.length) : { value: packed, problems: [] };
}
