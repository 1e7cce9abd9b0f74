import { type Path, upgradedId } from "@walkers-wake/engine";
import { foldName } from "@walkers-wake/worlds";
import { isPack, type PackageFiles } from "@walkers-wake/worlds/package";
import { type Rewording, rewordIn } from "../json/edit.ts";
import { entriesOf, itemsOf, startsWith, valueAt } from "../json/paths.ts";
import { shapeOf } from "../schema/shape.ts";
import { type Mention, mentionsIn } from "../schema/walk.ts";
import { CARDS, dataOf, FEATS, JOURNEY, PACK, scenarioFiles, schemaOf, withField, withText } from "./files.ts";
import { withoutEmptyLists } from "./pack-places.ts";
import { featConditions, scenariosIn } from "./remix.ts";

/** The field of a file that declares each sort of name. */
export const DECLARED: Readonly<Record<string, string>> = {
  ...{ cardTemplates: "card", boonPools: "pool" },
  ...{ counters: "counter", marks: "mark", keywords: "keyword" },
};

/** What goes before such a name in a feat's stat. */
const STAT_PREFIXES: Readonly<Record<string, string>> = { card: "witness.", counter: "counter." };

/** A name with the least number after it that makes it none of `taken`, in at most `most` characters. */
export function freshName(wanted: string, taken: readonly string[], most = 40, gap = " "): string {
  const folded = new Set(taken.map(foldName));
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? "" : gap + count;
    const name = wanted.slice(0, most - suffix.length).replace(/[ -]+$/, "") + suffix;
    if (!folded.has(foldName(name))) return name;
  }
}

/** The mentions of what `home` declares, by file. Memories and Masks know nothing of their world but its `always`. */
export function mentionsFor(files: PackageFiles, home: string, names: string | undefined): [string, Mention[]][] {
  const readers = home === CARDS ? [CARDS, isPack(files) ? PACK : JOURNEY, ...scenarioFiles(files)] : [home];
  return readers.map((file) => [
    file,
    [...mentionsIn(shapeOf(schemaOf(file)), dataOf(files, file))].filter(
      (mention) => mention.names === names && (file !== JOURNEY || (mention.path[0] === "always") === (home === CARDS)),
    ),
  ]);
}

export function sortAt(file: string, path: Path): string | undefined {
  return path.length === 2 && [CARDS, JOURNEY].includes(file) ? DECLARED[String(path[0])] : undefined;
}

/** Renames what is declared at `path`, be that a key or a word in a list, and every reference to it. */
export function rename(files: PackageFiles, file: string, path: Path, name: string): PackageFiles {
  const isKey = typeof path.at(-1) === "string";
  const old = String(isKey ? path.at(-1) : valueAt(dataOf(files, file), path));
  const names = sortAt(file, path);
  const words = new Map([[foldName(old), name]]);
  if (valueAt(dataOf(files, file), [...path, "upgrade"])) words.set(foldName(upgradedId(old)), upgradedId(name));
  const reworded = ({ name: typed, ...place }: Omit<Mention, "names">): Rewording[] => {
    const word = words.get(foldName(typed));
    return word === undefined ? [] : [{ ...place, word }];
  };
  const edits = new Map(mentionsFor(files, file, names).map(([each, found]) => [each, found.flatMap(reworded)]));
  const add = (each: string, more: readonly Rewording[]): unknown =>
    edits.set(each, [...(edits.get(each) ?? []), ...more]);
  add(file, [{ path, word: name, isKey }]);
  if (file === CARDS && names) {
    // A scenario may define the same thing afresh.
    for (const [each, at] of scenariosIn(files))
      for (const [key] of entriesOf(valueAt(dataOf(files, each), [...at, path[0] ?? ""])))
        add(each, reworded({ path: [...at, path[0] ?? "", key], name: key, isKey: true }));
    for (const { path: at, statId } of featConditions(files)) {
      const [, prefix = "", typed = "", figure] = /^(\w+\.)(.+)(\.\w+)$/.exec(statId.trim()) ?? [];
      const word = foldName(prefix) === STAT_PREFIXES[names] && words.get(foldName(typed));
      if (word) add(FEATS, [{ path: [...at, "statId"], word: prefix + word + figure }]);
    }
  }
  return [...edits].reduce((sofar, [each, some]) => withText(sofar, each, (text) => rewordIn(text, some)), files);
}

/** Deletes a card, and takes it out of the decks and pools that can spare it. A rule that names it is left to be mended. */
export function deleteCard(files: PackageFiles, name: string): PackageFiles {
  const declared = ["cardTemplates", name];
  let left = files;
  for (const [file, mentions] of mentionsFor(files, CARDS, "card").slice(0, 2))
    for (const { path, name: typed } of mentions.toReversed()) {
      const isListed = ![["cardTemplates"], ["marks"], ["rules"], ["threat"]].some((field) => startsWith(path, field));
      if (!isListed || ![name, upgradedId(name)].map(foldName).includes(foldName(typed))) continue;
      const entry = path.slice(0, path.findLastIndex((step) => typeof step === "number") + 1);
      if (file !== CARDS || itemsOf(valueAt(dataOf(left, file), entry.slice(0, -1))).length > 1)
        left = withField(left, file, entry, undefined);
    }
  return withField(withoutEmptyLists(left), CARDS, declared, undefined);
}
