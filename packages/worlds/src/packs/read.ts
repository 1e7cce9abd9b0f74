import { type Checked, followedBy, hasErrors, type World, warningAt } from "@walkers-wake/engine";
import { BOOK } from "@walkers-wake/journey/book";
import { HINTS } from "../messages/hints.ts";
import { OF_PACKS } from "../messages/packs.ts";
import { checkCredits } from "../package/credits.ts";
import type { FileProblem, PackageFiles } from "../package/files.ts";
import { fieldOf, placeIn, readPart } from "../package/part.ts";
import { checkPictures, listPictures } from "../package/pictures.ts";
import { inOrder, leftOut, withoutUnused } from "../package/read.ts";
import { checkFormat, readVersion } from "../package/versions.ts";
import type { WorldRegistry } from "../schema/bundle.ts";
import { worldIdField } from "../schema/fields.ts";
import { didYouMean } from "../validate/hints.ts";
import { cardsOfBook, extendBook } from "./journey.ts";
import { type PackPackage, type PackProblem, type PackSource, THE_JOURNEY } from "./schema.ts";
import { readPackSource } from "./source.ts";
import { extendWorld } from "./world.ts";

/** What a pack that extends this may name, if it is here. */
export function extendedBy(id: string, worlds: WorldRegistry): World | undefined {
  return id === THE_JOURNEY ? cardsOfBook(BOOK) : worlds.get(id)?.world;
}

function checkFit(source: PackSource, id: string, worlds: WorldRegistry): readonly PackProblem[] {
  const world = worlds.get(id)?.world;
  if (id === THE_JOURNEY) return extendBook(BOOK, source).problems;
  if (world) return extendWorld(world, source).problems;
  const fix = didYouMean(id, [THE_JOURNEY, ...worlds.keys()]) ?? HINTS.needsWorld;
  const missing = warningAt(["extends"], followedBy(OF_PACKS.absentWorld(id), fix));
  return readPackSource(source).report({ pack: [missing] });
}

/**
 * Validates a pack, and reports every problem at once, each at its place. Without `worlds`, only its shape is checked,
 * so that one which no longer fits its world can still be kept, and say why.
 */
export function readPack(
  files: PackageFiles,
  worlds?: WorldRegistry,
  willShrink = false,
): Checked<PackPackage, FileProblem> {
  const manifest = readPart(files, "package", false, []);
  const parts = { pack: readPart(files, "pack", true, []), cards: readPart(files, "cards", false, []) };
  const tooNew = checkFormat(parts.pack);
  if (tooNew.length > 0) return { value: null, problems: tooNew };
  const { version, problems: misversioned } = readVersion(manifest);
  const pictures = listPictures(files);
  const source: PackSource = {
    ...{ pack: parts.pack.data, cards: parts.cards.data, pictures: Object.fromEntries(pictures.paths) },
    version,
  };
  const { value, assets, report } = readPackSource(source);
  const isRead = Object.values(parts).every(({ document, problems }) => document || problems.length === 0);
  const found = value && worlds && isRead ? checkFit(source, value.placing.extends, worlds) : report();
  const used = new Set(Object.values(assets));
  const problems = [
    ...[manifest, ...Object.values(parts)].flatMap((part) => part.problems),
    ...found.flatMap(({ part, ...problem }) => {
      // A pack with no cards.json still has to hear of a limit on the whole.
      return placeIn(parts[part].document || !isRead ? parts[part] : parts.pack, [problem]);
    }),
    ...misversioned,
    ...checkCredits(manifest),
    ...checkPictures(files, used, willShrink),
    ...(isRead && !hasErrors(found) ? [...pictures.paths.values()].filter((path) => !used.has(path)).map(leftOut) : []),
  ].sort(inOrder);
  if (!value || hasErrors(problems)) return { value: null, problems };
  const { tagline, extends: base } = value.placing;
  return {
    value: { pack: { ...source, ...value.stamp, tagline, extends: base, assets }, files: withoutUnused(files, used) },
    problems,
  };
}

/** What a pack says that it extends, whatever else is wrong with it. Empty if it does not say. */
export function extendedId(files: PackageFiles): string {
  const { data } = readPart(files, "pack", true, []);

  return worldIdField.safeParse(fieldOf(data, "extends")).data ?? "";
}
