// What goes with a card, a pool, a counter, a mark or a keyword, and what is left naming it.
import { type Path, upgradedId } from "@walkers-wake/engine";
import { foldName } from "@walkers-wake/worlds";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import { valueAt } from "../json/paths.ts";
import { inSentence, labelOf, nounOf } from "../schema/words.ts";
import { CARDS, dataOf, JOURNEY, PACK, withField } from "./files.ts";
import { DECLARED, deleteCard, mentionsFor, sortAt } from "./rename.ts";

interface Removal {
  readonly name: string;
  readonly files: PackageFiles;
  /** The lists that it is taken out of. */
  readonly lists: readonly string[];
  /** Whatever would still name it. */
  readonly users: readonly string[];
}

function holderOf(files: PackageFiles, file: string, [field, name, place]: Path): string {
  if (![CARDS, JOURNEY, PACK].includes(file)) {
    const scenario = valueAt(dataOf(files, file), typeof field === "number" ? [field, "name"] : ["name"]);
    return `the scenario “${scenario}”`;
  }
  if (field === "deckComposition") return `act ${Number(place) + 1}`;
  if (field === "cardTemplates" || field === "memories") return String(name);
  const sort = DECLARED[String(field)];
  return sort ? `the ${nounOf(sort)} ${name}` : `the ${inSentence(labelOf(String(field)))}`;
}

export function removalOf(files: PackageFiles, file: string, path: Path): Removal {
  const step = path.at(-1);
  const name = String(typeof step === "number" ? valueAt(dataOf(files, file), path) : step);
  const sort = sortAt(file, path);
  const spellings = [name, upgradedId(name)].map(foldName);
  const holdersIn = (version: PackageFiles): Set<string> =>
    new Set(
      mentionsFor(version, file, sort).flatMap(([each, mentions]) =>
        mentions.flatMap((mention) =>
          spellings.includes(foldName(mention.name)) ? holderOf(version, each, mention.path) : [],
        ),
      ),
    );
  const left = sort === "card" && file === CARDS ? deleteCard(files, name) : withField(files, file, path, undefined);
  const users = holdersIn(left);
  const lists = sort === "card" ? [...holdersIn(files)].filter((each) => !users.has(each) && each !== name) : [];
  return { name, files: left, lists, users: [...users] };
}
