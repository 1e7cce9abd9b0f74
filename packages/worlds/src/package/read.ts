import { type Checked, followedBy, hasErrors, warningAt } from "@walkers-wake/engine";
import { OF_FILES } from "../messages/files.ts";
import type { BundlePart, WorldEntry } from "../schema/bundle.ts";
import { worldIdField } from "../schema/fields.ts";
import { draftBundle } from "../validate/bundle.ts";
import { checkCredits } from "./credits.ts";
import { type FileProblem, isPack, type PackageFiles, refusal, roleOf } from "./files.ts";
import { fieldOf, type Part, placeIn, readPart } from "./part.ts";
import { checkPictures, listPictures } from "./pictures.ts";
import { reviewEntry } from "./review.ts";
import { findMisplacedScenarios, insteadOf } from "./unread.ts";
import { checkFormat, readVersion } from "./versions.ts";

export interface WorldPackage {
  /** Its `assets` are paths in `files`. */
  readonly entry: WorldEntry;
  /** As `package.json` gives it. */
  readonly version: string | undefined;
  /** Its data, its scenarios and the pictures that it uses. */
  readonly files: PackageFiles;
}

export interface ReadOptions {
  /** A shipped world may lack no picture. */
  readonly isShipped?: boolean;
  /** A player cannot mend a world, so what the first release let pass only warns. */
  readonly isInstalling?: boolean;
  /** A picture past a limit only warns, as the caller will shrink it or does not need it. */
  readonly willShrink?: boolean;
  /** The paths of the other files that lie with these, so that a message can name one that was meant to be read. */
  readonly unread?: readonly string[];
}

/** The id that most files give, so that the one which drifted is the one that is reported. */
function commonId(parts: readonly Part[]): string {
  const ids = parts.flatMap(({ data }) => worldIdField.safeParse(fieldOf(data, "worldId")).data ?? []);
  return ids.find((id, index) => ids.indexOf(id) < index) ?? ids[0] ?? "";
}

export function inOrder(a: FileProblem, b: FileProblem): number {
  return a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}

export function withoutUnused(files: PackageFiles, used: ReadonlySet<string>): PackageFiles {
  return new Map([...files].filter(([path]) => roleOf(path) !== "picture" || used.has(path)));
}

export function leftOut(file: string): FileProblem {
  return { ...warningAt([], OF_FILES.unusedPicture), file };
}

/** Validates a package, and reports every problem at once, each at its place. */
export function readPackage(files: PackageFiles, options: ReadOptions = {}): Checked<WorldPackage, FileProblem> {
  const { unread = [] } = options;
  if (isPack(files)) return refusal("", OF_FILES.notWorld);
  if (![...files.keys()].some((path) => /^(cards|meta|theme)\.json$/i.test(path)))
    return refusal("", followedBy(OF_FILES.notPackage, insteadOf("cards.json", unread)));
  const manifest = readPart(files, "package", false, unread);
  const parts: Record<BundlePart, Part> = {
    cards: readPart(files, "cards", true, unread),
    meta: readPart(files, "meta", true, unread),
    theme: readPart(files, "theme", true, unread),
    feats: readPart(files, "feats", false, unread),
    journey: readPart(files, "journey", false, unread),
  };
  // A newer format's other faults would only be this game's ignorance of it.
  const tooNew = checkFormat(parts.meta);
  if (tooNew.length > 0) return { value: null, problems: tooNew };
  const { value: entry, problems: found } = draftBundle({
    id: commonId(Object.values(parts)),
    cards: parts.cards.data,
    meta: parts.meta.data,
    theme: parts.theme.data,
    feats: parts.feats.data,
    journey: parts.journey.data,
    pictures: Object.fromEntries(listPictures(files).paths),
  });
  const used = new Set(Object.values(entry?.assets ?? {}));
  const spare = [...[...files.keys()].filter((path) => roleOf(path) === "picture" && !used.has(path)), ...unread];
  const review = entry ? reviewEntry(entry, found, spare, options) : { problems: [], unused: [] };
  const { version, problems: misversioned } = readVersion(manifest);
  const problems: FileProblem[] = [
    ...[manifest, ...Object.values(parts)].flatMap((part) => part.problems),
    ...[...found, ...review.problems].flatMap(({ part, ...problem }) => placeIn(parts[part], [problem])),
    ...misversioned,
    ...checkCredits(manifest),
    ...checkPictures(files, used, options.willShrink),
    ...findMisplacedScenarios(unread),
    ...review.unused.map(leftOut),
  ].sort(inOrder);
  if (!entry || hasErrors(problems)) return { value: null, problems };
  const kept = withoutUnused(files, used);
  return { value: { entry, version, files: kept }, problems };
}
