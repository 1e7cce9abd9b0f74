// As `places.ts`, for an add-on pack, whose lists are in `pack.json`. A path is a field there, and then an act or a pool.
import type { Path } from "@walkers-wake/engine";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import { extendedId, THE_JOURNEY } from "@walkers-wake/worlds/packs";
import { childOf, entriesOf, itemsOf } from "../json/paths.ts";
import { dataOf, PACK, withField } from "./files.ts";
import { sketchIn } from "./pack.ts";
import type { Place } from "./places.ts";

function lineFor([field, where]: Path, templateId: string): unknown {
  if (field === "addToActs") return { act: where, templateId, count: 1 };
  if (field === "addToPools") return { pool: where, templateId };
  if (field === "offers") return { templateId, rarity: "common" };
  return field === "omens" ? templateId : { templateId, count: 1 };
}

/** Where that line is, or would go, and how many copies it has. */
function find(files: PackageFiles, [field = "", where]: Path, name: string): { at: number; count: number } {
  const lines = itemsOf(childOf(dataOf(files, PACK), field));
  const at = lines.findIndex(
    (line) =>
      (childOf(line, "templateId") ?? line) === name && (childOf(line, "act") ?? childOf(line, "pool")) === where,
  );
  return at < 0 ? { at: lines.length, count: 0 } : { at, count: Number(childOf(lines[at], "count") ?? 1) };
}

export function packPlaces(files: PackageFiles, name: string): Place[] {
  const { templates, acts, boonPools } = sketchIn(files);
  const kind = templates[name]?.kind;
  const place = (label: string, path: Path, isSingle = false): Place => ({
    label,
    path,
    isSingle,
    count: find(files, path, name).count,
  });
  if (extendedId(files) === THE_JOURNEY) {
    const omens = kind === "keepsake" ? [place("Among the Omens", ["omens"], true)] : [];
    return kind === "world" ? [] : [place("On offer", ["offers"], true), ...omens];
  }
  if (kind === "world")
    return acts.map((act, index) => place(`Added to act ${index + 1}: ${act.name}`, ["addToActs", index + 1]));
  const pools = Object.keys(boonPools).map((id) => place(`Added to pool: ${id}`, ["addToPools", id], true));
  return kind === "player" ? [place("Added to starter deck", ["addToStarterDeck"]), ...pools] : pools;
}

export function withoutEmptyLists(files: PackageFiles): PackageFiles {
  const empty = entriesOf(dataOf(files, PACK)).filter(([, value]) => Array.isArray(value) && value.length === 0);
  return empty.reduce((sofar, [field]) => withField(sofar, PACK, [field], undefined), files);
}

/** One copy more or fewer. */
export function withPlaced(files: PackageFiles, path: Path, name: string, by: 1 | -1): PackageFiles {
  const [{ at, count }, line] = [find(files, path, name), [path[0] ?? ""]];
  if (count === 0) return withField(files, PACK, [...line, at], lineFor(path, name));
  if (count + by > 0) return withField(files, PACK, [...line, at, "count"], count + by);
  return withoutEmptyLists(withField(files, PACK, [...line, at], undefined));
}
