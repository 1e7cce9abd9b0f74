import { formatLine, type Path, powersText, type World } from "@walkers-wake/engine";
import { type Recipe, readCookbook } from "@walkers-wake/worlds/authoring";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import page from "../../../../.lore/reference/modding/cookbook.md" with { type: "text" };
import { childOf, entriesOf, itemsOf, valueAt, withValue } from "../json/paths.ts";
import { print } from "../json/text.ts";
import { shapeOf } from "../schema/shape.ts";
import { mentionsIn } from "../schema/walk.ts";
import { labelOf, nounOf } from "../schema/words.ts";
import { CARDS, dataOf, schemaOf, withField, withFile } from "./files.ts";
import { mapOf, waysTo } from "./map.ts";
import { sketchIn } from "./pack.ts";
import { type Place, placesIn, withCopiesIn } from "./places.ts";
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

/** The first list that takes it, or the last act for a hazard that is as hard as the threat. */
function placeFor(files: PackageFiles, name: string): Place | undefined {
  const { templates, threat } = sketchIn(files);
  const costOf = (card: string): number => Number(childOf(templates[card], "cost"));
  return placesIn(files, name).at(costOf(name) >= costOf(threat) ? -1 : 0);
}

/** Deals each of these cards that no run would meet, and says where each is. Those that give others go first. */
function dealing(start: PackageFiles, names: readonly string[]): { files: PackageFiles; lines: string[] } {
  const nodes = mapOf(sketchIn(start)).filter(({ kind, name }) => kind === "card" && names.includes(name));
  const met = new Set(nodes.filter(({ depth }) => depth !== undefined));
  let files = start;
  const lines = nodes
    .toSorted((a, b) => Number(a.from.size > 0) - Number(b.from.size > 0))
    .map((node) => {
      if (met.has(node)) return `${node.name} comes from ${[...node.from].map(({ name }) => name).join(", ")}.`;
      const place = placeFor(files, node.name);
      if (!place) return `${node.name} has no place yet. Have a card give it.`;
      files = withCopiesIn(files, place, node.name, 1);
      for (const each of waysTo(node, "to")) met.add(each);
      return `${node.name} has one copy in “${place.label}”.`;
    });
  return { files, lines };
}

function linesFor(world: World, [field, name]: Path, value: unknown): string[] {
  const sort = DECLARED[String(field)];
  if (field === "rules")
    return powersText(world, { [String(name)]: [value] }).map((line) => `A world rule: ${formatLine(line)}`);
  if (field === "cardTemplates") return [];
  return [
    sort ? `The ${nounOf(sort)} ${typeof name === "number" ? value : name}.` : `A new ${labelOf(String(field))}.`,
  ];
}

export interface Added {
  readonly files: PackageFiles;
  /** The path of its first card, or else of whatever it adds first. */
  readonly added: Path;
  /** All that it adds, in words. */
  readonly lines: readonly string[];
}

/** Adds a recipe beside what is there, so that a run meets all of it. */
export function withRecipe(files: PackageFiles, recipe: Recipe): Added {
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
  const written = all.reduce((sofar, [path, value]) => withField(sofar, CARDS, path, value), files);
  const cards = all.flatMap(([[field, name]]) => (field === "cardTemplates" ? String(name) : []));
  const dealt = dealing(written, cards);
  const others = all.flatMap(([path, value]) => linesFor(sketchIn(written), path, value));
  return { files: dealt.files, added, lines: [...others, ...dealt.lines] };
}
