import { followedBy, hasErrors, type Path, warningAt } from "@walkers-wake/engine";
import { fragmentsOf } from "@walkers-wake/progression";
import { OF_FILES } from "../messages/files.ts";
import { OF_WORLD } from "../messages/world.ts";
import type { BundleProblem, WorldEntry } from "../schema/bundle.ts";
import { checkArt, findMissingArt } from "../validate/art.ts";
import { inPart } from "../validate/bundle.ts";
import { findUnreadable } from "../validate/colours.ts";
import { findUnearnable } from "../validate/earnable.ts";
import { type FileProblem, roleOf } from "./files.ts";
import type { ReadOptions } from "./read.ts";
import { explainMissing } from "./unread.ts";

interface Review {
  readonly problems: readonly (BundleProblem & Pick<FileProblem, "undrawn">)[];
  /** The pictures that no key names, or was meant to. */
  readonly unused: readonly string[];
}

function checkFeats({ feats }: WorldEntry, { isShipped, isInstalling }: ReadOptions): BundleProblem[] {
  const unpaid = feats.flatMap((feat, index) =>
    !isShipped && fragmentsOf(feat) > 0 ? warningAt([index, "reward", "items"], OF_WORLD.unpaidFeat) : [],
  );
  const unearnable = findUnearnable(feats).map((each) => (isInstalling ? warningAt(each.path, each.message) : each));
  return inPart("feats", [...unearnable, ...unpaid]);
}

/**
 * What is asked of a package as its author hands it over, and not of a world that was stored. `found` are its faults so
 * far, and `spare` the files that it does not use.
 */
export function reviewEntry(
  entry: WorldEntry,
  found: readonly BundleProblem[],
  spare: readonly string[],
  options: ReadOptions,
): Review {
  const errors = found.filter(({ severity }) => severity === "error");
  /** Whatever failed its schema has a stand-in, which is not worth a word. */
  const isSound = (part: string, path: Path): boolean =>
    !errors.some((error) => error.part === part && path.every((step, place) => step === (error.path[place] ?? step)));
  const lacking = options.isShipped ? checkArt(entry, () => true) : findMissingArt(entry);
  const meant = new Set<string>();
  const art = lacking
    .filter(({ part, path }) => isSound(part, path))
    .map(({ key, ...problem }) => {
      const near = key === undefined || Object.hasOwn(entry.assets, key) ? undefined : explainMissing(key, spare);
      if (near) meant.add(near.path);
      if (near)
        return { ...problem, finding: undefined, message: followedBy(OF_FILES.pictureNotFound(String(key)), near.why) };
      const holder = problem.path.length > 2 ? problem.path[1] : problem.path[0];
      return options.isShipped ? problem : { ...problem, undrawn: key ?? OF_FILES.keyless(String(holder)) };
    });
  const problems = [
    ...art,
    ...checkFeats(entry, options).filter(({ path }) => isSound("feats", path.slice(0, 2))),
    ...(isSound("theme", ["colors"]) ? inPart("theme", findUnreadable(entry.theme)) : []),
  ];
  return { problems, unused: hasErrors(found) ? [] : spare.filter((path) => roleOf(path) && !meant.has(path)) };
}
