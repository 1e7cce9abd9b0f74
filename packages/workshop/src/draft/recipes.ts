import type { Path } from "@walkers-wake/engine";
import { type Recipe, readCookbook } from "@walkers-wake/worlds/authoring";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import page from "../../../../.lore/reference/modding/cookbook.md" with { type: "text" };
import { childOf, entriesOf, itemsOf, valueAt, withValue } from "../json/paths.ts";
import { print } from "../json/text.ts";
import { shapeOf } from "../schema/shape.ts";
import { mentionsIn } from "../schema/walk.ts";
import { CARDS, dataOf, schemaOf, withField, withFile } from "./files.ts";
import { DECLARED, freshName, rename } from "./rename.ts";

const { props, recipes } = readCookbook(page);

export const RECIPES: readonly Recipe[] = recipes;

/** A recipe as a file of its own, with the plain cards that it names, and with no name that the draft has. */
function madeDistinct({ data }: Recipe, draft: unknown): unknown {
  const named = [...mentionsIn(shapeOf(schemaOf(CARDS)), data)].filter(({ name }) => Object.hasOwn(props, name));
  const whole = named.reduce<unknown>(
    (sofar, { name }) => withValue(sofar, ["cardTemplates", name], props[name]),
    data,
  );
  let alone = withFile(new Map(), CARDS, print(whole));
  for (const field of Object.keys(DECLARED))
    for (const [name] of entriesOf(childOf(whole, field))) {
      const taken = entriesOf(childOf(draft, field)).map(([key]) => key);
      alone = rename(alone, CARDS, [field, name], freshName(name, taken));
    }
  return dataOf(alone, CARDS);
}

/** Adds a recipe beside what is there. `added` is the path of its first card, or else of whatever it adds first. */
export function withRecipe(files: PackageFiles, recipe: Recipe): { files: PackageFiles; added: Path } {
  const old = dataOf(files, CARDS);
  const additions = (data: unknown, path: Path): [Path, unknown][] => {
    const present = itemsOf(valueAt(old, path));
    if (Array.isArray(data))
      return data.filter((item) => !present.includes(item)).map((item, at) => [[...path, present.length + at], item]);
    const isWhole = typeof data !== "object" || (path.length === 2 && String(path[0]) in DECLARED);
    return isWhole ? [[path, data]] : entriesOf(data).flatMap(([key, child]) => additions(child, [...path, key]));
  };
  const all = additions(madeDistinct(recipe, old), []);
  const [added = []] = all.find(([[field]]) => field === "cardTemplates") ?? all[0] ?? [];
  return { files: all.reduce((sofar, [path, value]) => withField(sofar, CARDS, path, value), files), added };
}
