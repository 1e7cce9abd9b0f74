import type { Path, World } from "@walkers-wake/engine";
import { foldName } from "@walkers-wake/worlds";
import { isPack, type PackageFiles, readCredits, roleOf, sourcesOfRemix } from "@walkers-wake/worlds/package";
import { starterPack } from "@walkers-wake/worlds/packs";
import { childOf, itemsOf, valueAt } from "../json/paths.ts";
import { decode, encode, print } from "../json/text.ts";
import {
  CARDS,
  dataOf,
  FEATS,
  MANIFEST,
  META,
  PACK,
  read,
  scenarioFiles,
  THEME,
  withField,
  withFile,
} from "./files.ts";

export const FIRST_VERSION = "0.1.0";

/** Each scenario in a package, by its file and its path there. */
export function scenariosIn(files: PackageFiles): [file: string, path: Path][] {
  return scenarioFiles(files).flatMap((file): [string, Path][] => {
    const data = dataOf(files, file);
    return Array.isArray(data) ? data.map((_, index) => [file, [index]]) : data ? [[file, []]] : [];
  });
}

/** Each condition of each feat, with its path in `feats.json`. */
export function featConditions(files: PackageFiles): { path: Path; statId: string }[] {
  return itemsOf(dataOf(files, FEATS)).flatMap((feat, index) =>
    itemsOf(childOf(feat, "conditions")).map((condition, place) => ({
      path: [index, "conditions", place],
      statId: String(childOf(condition, "statId")),
    })),
  );
}

/** Gives a world another id, in every file that says it. */
export function withWorldId(files: PackageFiles, id: string): PackageFiles {
  const old = foldName(String(childOf(dataOf(files, META), "worldId")));
  const isOld = (file: string, path: Path): boolean => foldName(String(valueAt(dataOf(files, file), path))) === old;
  const mentions: [string, Path][] = [
    [MANIFEST, ["name"]],
    ...scenariosIn(files).map(([file, path]): [string, Path] => [file, [...path, "world"]]),
    ...featConditions(files).flatMap(({ path, statId }): [string, Path][] =>
      foldName(statId) === "worldid" ? [[FEATS, [...path, "value"]]] : [],
    ),
  ];
  const own = [CARDS, META, THEME].flatMap((file): [string, Path][] =>
    dataOf(files, file) ? [[file, ["worldId"]]] : [],
  );
  return [...own, ...mentions.filter(([file, path]) => isOld(file, path))].reduce(
    (sofar, [file, path]) => withField(sofar, file, path, id),
    files,
  );
}

function withManifest(files: PackageFiles, id: string, name: string): PackageFiles {
  const fields = {
    name: id,
    version: FIRST_VERSION,
    description: isPack(files) ? `${name}, an add-on pack for Walker's Wake.` : `${name}, a world for Walker's Wake.`,
    private: true,
  };
  if (read(files, MANIFEST).data === undefined)
    return withFile(files, MANIFEST, `${JSON.stringify(fields, null, 2)}\n`);
  return Object.entries(fields).reduce((sofar, [key, value]) => withField(sofar, MANIFEST, [key], value), files);
}

/** The small world to start from, as a world of its own. */
export function begin(starter: PackageFiles, id: string, name: string): PackageFiles {
  const named = (path: string, text: string): string => {
    const written = roleOf(path) ? JSON.stringify(name).slice(1, -1) : name;
    return text.replace(/my-world|My World/g, (old) => (old === "my-world" ? id : written));
  };
  return withManifest(
    new Map([...starter].map(([path, bytes]) => [path, encode(named(path, decode(bytes)))])),
    id,
    name,
  );
}

/** The licence stays. The author is credited as its source's, which leaves that field to whoever remixes it. */
function crediting(source: PackageFiles, files: PackageFiles): PackageFiles {
  const name = String(childOf(dataOf(source, isPack(source) ? PACK : META), "name")).trim();
  const credited = withField(files, MANIFEST, ["basedOn"], sourcesOfRemix(name, readCredits(source)));
  return withField(credited, MANIFEST, ["author"], undefined);
}

/** A copy that can be installed beside its source. Only a shipped world owns mechanics, or pays for its feats. */
export function remix(source: PackageFiles, id: string, name: string): PackageFiles {
  if (isPack(source))
    return crediting(
      source,
      withManifest(withField(withField(source, PACK, ["packId"], id), PACK, ["name"], name), id, name),
    );
  let files = withField(withField(withWorldId(source, id), META, ["name"], name), CARDS, ["owns"], undefined);
  for (const index of itemsOf(dataOf(files, FEATS)).keys())
    files = withField(files, FEATS, [index, "reward", "items"], []);
  return crediting(source, withManifest(files, id, name));
}

/** A small add-on pack to start from. Without `world`, it is for the Journey. */
export function beginPack(id: string, name: string, world?: World): PackageFiles {
  return new Map(
    Object.entries(starterPack(id, name, world)).map(([file, data]) => [file, encode(`${print(data).trimEnd()}\n`)]),
  );
}
