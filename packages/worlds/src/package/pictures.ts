import { followedBy, warningAt } from "@walkers-wake/engine";
import { imageMeta } from "image-meta";
import { OF_FILES } from "../messages/files.ts";
import { isCutShort } from "./cut-short.ts";
import { type FileProblem, fileError, keyOf, type PackageFiles, roleOf } from "./files.ts";
import { mebibytes, PACKAGE_LIMITS } from "./limits.ts";

/** SVG is left out on purpose: it can hold script and addresses. */
const MEDIA_TYPES: ReadonlyMap<string | undefined, string> = new Map([
  ["webp", "image/webp"],
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
]);

function headerOf(bytes: Uint8Array): ReturnType<typeof imageMeta> | null {
  try {
    return imageMeta(bytes);
  } catch {
    return null;
  }
}

/** From the header alone, whatever the file is called. Null if it is not a picture that a package may hold. */
export function describePicture(bytes: Uint8Array): { mediaType: string; width: number; height: number } | null {
  const header = headerOf(bytes);
  const mediaType = MEDIA_TYPES.get(header?.type);
  return header && mediaType ? { mediaType, width: header.width, height: header.height } : null;
}

/** A package's pictures by key, and those whose key an earlier one has. */
export function listPictures(files: PackageFiles): { paths: Map<string, string>; twins: string[] } {
  const paths = new Map<string, string>();
  const twins: string[] = [];
  for (const path of files.keys()) {
    if (roleOf(path) !== "picture") continue;
    if (paths.has(keyOf(path))) twins.push(path);
    else paths.set(keyOf(path), path);
  }
  return { paths, twins };
}

export function isOversize(bytes: Uint8Array): boolean {
  const { width = 0, height = 0 } = describePicture(bytes) ?? {};
  return Math.max(width, height) > PACKAGE_LIMITS.pictureSide || bytes.length > PACKAGE_LIMITS.picture;
}

function whyUnknown(bytes: Uint8Array): string {
  if (bytes.length === 0) return OF_FILES.emptyPicture;
  const type = headerOf(bytes)?.type;
  return type ? OF_FILES.disguisedPicture(type.toUpperCase()) : OF_FILES.notPicture;
}

/** Only the pictures that a world uses are held to anything. */
export function checkPictures(files: PackageFiles, used: ReadonlySet<string>, willShrink = false): FileProblem[] {
  const { pictureSide, pixels } = PACKAGE_LIMITS;
  const { paths, twins } = listPictures(files);
  const problems = twins.flatMap((path) => {
    const first = paths.get(keyOf(path)) ?? "";
    return used.has(first) ? fileError(path, OF_FILES.sameKey(first, keyOf(path))) : [];
  });
  const warn = (file: string, message: string): number => problems.push({ ...warningAt([], message), file });
  let total = 0;
  for (const [path, bytes] of files) {
    if (!used.has(path)) continue;
    const picture = describePicture(bytes);
    if (!picture) {
      problems.push(fileError(path, whyUnknown(bytes)));
      continue;
    }
    const sides = `${picture.width}x${picture.height}`;
    if (isCutShort(bytes, picture.mediaType)) warn(path, OF_FILES.cutShort);
    if (!isOversize(bytes)) total += picture.width * picture.height;
    else if (willShrink) warn(path, OF_FILES.willShrink(sides, mebibytes(bytes.length)));
    else
      problems.push(
        fileError(path, followedBy(OF_FILES.largePicture(sides, pictureSide), OF_FILES.shrinkIt), [
          "largePicture",
          sides,
          `${pictureSide}`,
        ]),
      );
  }
  return total > pixels ? [...problems, fileError("assets", OF_FILES.tooManyPixels(pixels / 1e6))] : problems;
}
