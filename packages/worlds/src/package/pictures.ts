import { imageMeta } from "image-meta";
import { type FileProblem, fileError, type PackageFiles, roleOf } from "./files.ts";
import { PACKAGE_LIMITS } from "./limits.ts";

/** SVG is left out on purpose: it can hold script and addresses. */
const MEDIA_TYPES: ReadonlyMap<string | undefined, string> = new Map([
  ["webp", "image/webp"],
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
]);

/** From the header alone, whatever the file is called. Null if it is not a picture that a package may hold. */
export function describePicture(bytes: Uint8Array): { mediaType: string; width: number; height: number } | null {
  try {
    const { type, width, height } = imageMeta(bytes);
    const mediaType = MEDIA_TYPES.get(type);
    return mediaType ? { mediaType, width, height } : null;
  } catch {
    return null;
  }
}

/** A picture's key is its file's name, in lower case, without its folder or extension. */
export function listPictures(files: PackageFiles): { paths: Map<string, string>; problems: FileProblem[] } {
  const { pictureSide, pixels } = PACKAGE_LIMITS;
  const paths = new Map<string, string>();
  const problems: FileProblem[] = [];
  let total = 0;
  for (const [path, bytes] of files) {
    if (roleOf(path) !== "picture") continue;
    const key = path
      .slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."))
      .trim()
      .toLowerCase();
    if (paths.has(key)) problems.push(fileError(path, `${paths.get(key)} has the same key, "${key}". Remove one`));
    paths.set(key, path);
    const picture = describePicture(bytes);
    if (!picture) problems.push(fileError(path, "This is not a WebP, PNG or JPEG picture"));
    else if (Math.max(picture.width, picture.height) <= pictureSide) total += picture.width * picture.height;
    else {
      const size = `${picture.width}x${picture.height}`;
      problems.push(fileError(path, `This picture is ${size}. Scale it to at most ${pictureSide} pixels a side`));
    }
  }
  if (total > pixels)
    problems.push(
      fileError("assets", `The pictures have more than ${pixels / 1e6} million pixels in all. Scale them down`),
    );
  return { paths, problems };
}
