import { type Path, THE_WALKER, type World } from "@walkers-wake/engine";
import { STARTER_DECK } from "@walkers-wake/worlds";
import { isPack, type PackageFiles } from "@walkers-wake/worlds/package";
import { childOf, itemsOf, valueAt } from "../json/paths.ts";
import { CARDS, dataOf, withField } from "./files.ts";
import { sketchIn } from "./pack.ts";
import { packPlaces, withPlaced } from "./pack-places.ts";

/** A list in `cards.json` that deals or offers cards. */
export interface Place {
  readonly label: string;
  readonly path: Path;
  /** How many copies of the card it has. A pool has 0 or 1. */
  readonly count: number;
  /** Whether it can hold only one. */
  readonly isSingle?: boolean;
}

export const USUAL_DECK: readonly unknown[] = [...Map.groupBy(STARTER_DECK, String)].map(
  ([templateId, { length }]) => ({
    templateId,
    count: length,
  }),
);

/** The lists that a card of this kind can be put in. */
export function placesFor(world: World, name: string): Place[] {
  const place = (label: string, path: Path, cards: readonly string[]): Place => ({
    ...{ label, path },
    count: cards.filter((card) => card === name).length,
  });
  const kind = world.templates[name]?.kind;
  if (kind === "world")
    return world.acts.map(({ name: title, cards }, act) =>
      place(`Act ${act + 1}: ${title}`, ["deckComposition", "acts", act, "cards"], cards),
    );
  const pools = Object.entries(world.boonPools).map(([id, cards]) => place(`Pool: ${id}`, ["boonPools", id], cards));
  return kind === "player" ? [place("Starter deck", ["starterDeck"], world.starterDeck), ...pools] : pools;
}

/** One copy more or fewer in a list. A world that had the usual starter deck gets that written out. */
export function withCopies(files: PackageFiles, path: Path, name: string, by: 1 | -1): PackageFiles {
  const written = valueAt(dataOf(files, CARDS), path);
  if (written === undefined) return withCopies(withField(files, CARDS, path, USUAL_DECK), path, name, by);
  const entries = itemsOf(written);
  const nameOf = (entry: unknown): unknown => childOf(entry, "templateId") ?? childOf(entry, "template") ?? entry;
  const at = entries.findIndex((entry) => nameOf(entry) === name);
  const count = Number(childOf(entries[at], "count") ?? 1) + by;
  if (at >= 0) return withField(files, CARDS, count > 0 ? [...path, at, "count"] : [...path, at], count || undefined);
  const entry = path[0] === "boonPools" ? name : { templateId: name, count: 1 };
  const last = entries.length - 1;
  // The Walker stays at the bottom.
  if (nameOf(entries[last]) !== THE_WALKER) return withField(files, CARDS, [...path, last + 1], entry);
  return withField(withField(files, CARDS, [...path, last + 1], entries[last]), CARDS, [...path, last], entry);
}

/** As `placesFor`, for a world or a pack. */
export function placesIn(files: PackageFiles, name: string): Place[] {
  return isPack(files) ? packPlaces(files, name) : placesFor(sketchIn(files), name);
}

/** As `withCopies`, for a world or a pack. */
export function withCopiesIn(files: PackageFiles, { path }: Place, name: string, by: 1 | -1): PackageFiles {
  return (isPack(files) ? withPlaced : withCopies)(files, path, name, by);
}
