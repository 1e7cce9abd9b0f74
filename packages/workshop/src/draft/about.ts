import { counted } from "@walkers-wake/engine";
import { isPack, type PackageFiles } from "@walkers-wake/worlds/package";
import { childOf, entriesOf } from "../json/paths.ts";
import { CARDS, dataOf } from "./files.ts";
import { identityOf } from "./ids.ts";
import type { DraftHeader } from "./shelf.ts";

/** What tells a draft from another of its name. */
export function aboutOf(files: PackageFiles): string {
  const { id, version } = identityOf(files);
  const cards = counted(entriesOf(childOf(dataOf(files, CARDS), "cardTemplates")).length, "card");
  return [isPack(files) ? `Pack of ${cards}` : `World of ${cards}`, id, version].filter(Boolean).join(" · ");
}

/** A name for each draft, by id. Those that share one are numbered in the order that they came. */
export function titlesOf(drafts: readonly DraftHeader[]): Map<string, string> {
  const byAge = drafts.toSorted((a, b) => (a.origin?.at ?? 0) - (b.origin?.at ?? 0) || a.id.localeCompare(b.id));
  return new Map(
    [...Map.groupBy(byAge, ({ name }) => name).values()].flatMap((alike) =>
      alike.map(({ id, name }, place) => [id, place === 0 ? name : `${name} (${place + 1})`] as const),
    ),
  );
}
