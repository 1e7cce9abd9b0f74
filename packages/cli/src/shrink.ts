import type { Checked } from "@walkers-wake/engine";
import {
  describePicture,
  type FileProblem,
  fileError,
  isOversize,
  PACKAGE_LIMITS,
  roleOf,
  selectFiles,
  type WorldPackage,
} from "@walkers-wake/worlds/package";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Shrunk {
  readonly files: ReadonlyMap<string, Bytes>;
  /** The paths of the pictures that were too large, as they are in the folder. */
  readonly shrunk: readonly string[];
}

/** Twice the best size of a card's picture. */
const CARD_SIDE = 1000;
const QUALITY = 85;

function pixelsOf(bytes: Bytes): number {
  const { width = 0, height = 0 } = describePicture(bytes) ?? {};
  return width * height;
}

/** Turned upright by its EXIF orientation. The rest of its EXIF, which may say where it was taken, is dropped. */
async function shrink(bytes: Bytes, side: number): Promise<Bytes> {
  // The system's own scaler would give other bytes on another machine.
  Bun.Image.backend = "bun";
  const image = new Bun.Image(bytes, { autoOrient: true });
  const scaled = image.resize(side, side, { fit: "inside", withoutEnlargement: true });
  return new Uint8Array(await scaled.webp({ quality: QUALITY }).bytes());
}

/** A package's files, with a WebP in place of each picture that is past a limit. The folder is left as it is. */
export async function shrinkPictures({
  entry,
  files,
}: Pick<WorldPackage, "files"> & Partial<WorldPackage>): Promise<Checked<Shrunk, FileProblem>> {
  const { pictureSide, pixels } = PACKAGE_LIMITS;
  const pictures = [...files].filter(([path]) => roleOf(path) === "picture");
  const large = pictures.filter(([, bytes]) => isOversize(bytes));
  const scenery = entry ? [entry.theme.backdropKey, entry.theme.overlayKey].map((key) => entry.assets[key]) : [];
  const kept = pictures.reduce((sum, [, bytes]) => sum + (isOversize(bytes) ? 0 : pixelsOf(bytes)), 0);
  // Even if all are square, they share out no more pixels than are left.
  const share = (count: number, spent: number): number =>
    Math.floor(Math.sqrt(Math.max(count, pixels - kept - spent) / count));
  const wide = Math.min(pictureSide, share(Math.min(large.length, scenery.length + 1), 0));
  const narrow = Math.min(
    CARD_SIDE,
    share(large.length, large.filter(([path]) => scenery.includes(path)).length * wide ** 2),
  );
  const result = new Map(files);
  const problems: FileProblem[] = [];
  for (const [path, bytes] of large) {
    result.delete(path);
    await shrink(bytes, scenery.includes(path) ? wide : narrow).then(
      (small) => result.set(path.replace(/\.\w+$/, ".webp"), small),
      ({ message }: Error) =>
        problems.push(fileError(path, `This picture cannot be shrunk (${message}). Save it again`)),
    );
  }
  problems.push(...selectFiles([...result].map(([path, { length }]) => ({ path, size: length }))).problems);
  return { value: problems.length > 0 ? null : { files: result, shrunk: large.map(([path]) => path) }, problems };
}
