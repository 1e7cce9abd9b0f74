import { warningAt } from "@walkers-wake/engine";
import { OF_FILES } from "../messages/files.ts";
import { nearest } from "../validate/hints.ts";
import { type FileProblem, keyOf, roleOf } from "./files.ts";

/** What a picture may have been saved as, or a file of any kind with one of those endings hidden before its last. */
const ANY_PICTURE = /\.(webp|png|jpe?g|jfif|jpe|gif|avif|hei[cf]|bmp|tiff?|svg|jxl|psd|xcf|kra)(\.\w+)?$/i;

/** `cards` for `Cards (1).json.txt`. */
function stemOf(path: string): string {
  return keyOf(path).replace(/\..*| ?\(\d+\)| (- )?copy/g, "");
}

/** The file that was probably meant to be this part, such as `feat.json` for `feats.json`. */
export function misnamedPart(part: string, unread: readonly string[]): string | undefined {
  const texts = unread.filter((path) => /^[^.]+(\.(json[c5]?|txt|js|ya?ml|rtf))*$/i.test(path));
  const name = part.replace(".json", "");
  return (
    texts.find((path) => stemOf(path) === name) ??
    texts.find((path) => /^[^/]+\.json$/i.test(path) && nearest(stemOf(path), [name]))
  );
}

/** To follow a message that a part is missing. */
export function insteadOf(part: string, unread: readonly string[]): string | undefined {
  const other = misnamedPart(part, unread);
  if (other === undefined) return undefined;
  return other.toLowerCase().endsWith(`/${part}`) ? OF_FILES.isElsewhere(other) : OF_FILES.isMisnamed(other, part);
}

export function findMisplacedScenarios(unread: readonly string[]): FileProblem[] {
  return unread
    .filter((path) => /^scenarios?(\/.*)?\.json[c5]?(\.txt)?$/i.test(path))
    .map((file) => ({ ...warningAt([], OF_FILES.unreadScenario), file }));
}

/** The file that was probably meant to be the picture with this key, and why it is not. */
export function explainMissing(key: string, spare: readonly string[]): { path: string; why: string } | undefined {
  const plain = (name: string): string => name.replace(/[ _-]/g, "");
  const pictures = spare.filter((path) => ANY_PICTURE.test(path));
  const path =
    pictures.find((each) => keyOf(each) === keyOf(`${key}.`)) ??
    pictures.find((each) => plain(stemOf(each)) === plain(keyOf(`${key}.`)));
  if (path === undefined) return undefined;
  const ending = path.slice(path.lastIndexOf(".")).replace(/jfif|jpe$/i, "jpg");
  const right = `assets/${key}${ending}`;
  return { path, why: roleOf(right) ? OF_FILES.isMisnamed(path, right) : OF_FILES.isOtherFormat(path, key) };
}
