import type { PackageFiles } from "@walkers-wake/worlds/package";
import { idFor } from "../draft/ids.ts";
import { Keeper } from "../draft/keeper.ts";
import { begin, beginPack, remix } from "../draft/remix.ts";
import { freshName } from "../draft/rename.ts";
import type { Host, Source } from "./host.ts";

/** The draft that was opened last, and any that has work which could not be stored. */
const keepers = new Set<Keeper>();

function warnOfLoss(event: BeforeUnloadEvent): void {
  if (unsaved().length > 0) event.preventDefault();
}

function hold(keeper: Keeper): Keeper {
  for (const other of keepers) if (other !== keeper && other.isSaved) release(other.id);
  keepers.add(keeper);
  window.addEventListener("beforeunload", warnOfLoss);
  return keeper;
}

export function unsaved(): Keeper[] {
  return [...keepers].filter(({ isSaved }) => !isSaved);
}

export function release(id: string): void {
  for (const keeper of keepers) if (keeper.id === id && keepers.delete(keeper)) keeper.close();
}

export async function openDraft({ shelf }: Host, id: string): Promise<Keeper | undefined> {
  const keeper = [...keepers].find((each) => each.id === id) ?? (await Keeper.open(shelf, id));
  return keeper && hold(keeper);
}

export async function addDraft({ shelf }: Host, files: PackageFiles, origin?: string): Promise<Keeper> {
  return hold(await Keeper.create(shelf, files, origin));
}

const REMIX = " Remix";

/** A remix of a remix is numbered, and does not grow a second ending. */
function remixName(name: string): string {
  const stem = name.replace(new RegExp(`${REMIX}( \\d+)?$`), "");
  return stem.slice(0, 31).trim() + REMIX;
}

/** A remix or, with no source, the small world, under a name that no other draft or world here has. */
export async function startDraft(host: Host, source?: Source): Promise<Keeper> {
  const [files, drafts] = await Promise.all([source?.files() ?? host.starter(), host.shelf.list().catch(() => [])]);
  const taken = [...drafts, ...host.sources, ...(source ? [source] : [])].map(({ name }) => name);
  const name = freshName(source ? remixName(source.name) : "My World", taken);
  return addDraft(host, (source ? remix : begin)(files, idFor(name), name), source && `Remixed from ${source.name}`);
}

/** A small add-on pack for a world or, with none, for the Journey. */
export async function startPack(host: Host, worldId: string): Promise<Keeper> {
  const [entry, drafts] = [host.worlds.get(worldId), await host.shelf.list().catch(() => [])];
  const name = freshName(
    `${(entry?.meta.name ?? "Journey").slice(0, 32).trim()} Pack`,
    drafts.map((each) => each.name),
  );
  return addDraft(host, beginPack(idFor(name), name, entry?.world));
}
