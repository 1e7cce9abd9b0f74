import { checkWorld, deepFreeze, hasErrors } from "@walkers-wake/engine";
import type { WorldEntry, WorldRegistry } from "@walkers-wake/worlds";
import * as z from "zod";
import type { Change, Database } from "../saves/database.ts";
import { storedWorldSchema } from "../saves/formats.ts";
import { Refused } from "../saves/refused.ts";
import { showPictures } from "./pictures.ts";

/** All mods together, unpacked. With this much, an exported save is still small enough to import. */
export const MOST_MOD_BYTES = 128 * 2 ** 20;

/** The files are blobs, so starting the game reads none of them. */
const modSchema = storedWorldSchema.extend({
  version: z.string().optional(),
  files: z.record(z.string(), z.instanceof(Blob)),
});

export interface Mod extends Omit<z.output<typeof modSchema>, "entry"> {
  readonly entry: WorldEntry;
}

export function sizeOf({ files }: Mod): number {
  return Object.values(files).reduce((sum, { size }) => sum + size, 0);
}

export function storing(mod: Mod): Change {
  return { store: "mods", key: mod.entry.id, value: mod };
}

/** The worlds that the player has installed. */
export class Mods {
  /** The shipped worlds, and then the installed ones. It changes in place. */
  readonly registry: Map<string, WorldEntry>;
  /** The ids of stored mods that cannot be read, or whose id a shipped world has since taken. */
  readonly unusable = new Set<string>();
  private readonly byId = new Map<string, Mod>();

  private constructor(
    private readonly database: Database,
    private readonly shipped: WorldRegistry,
  ) {
    this.registry = new Map(shipped);
  }

  static async open(database: Database, shipped: WorldRegistry): Promise<Mods> {
    const mods = new Mods(database, shipped);
    // A database from another version of the game may have no such store.
    for (const [id, record] of await database.all("mods").catch(() => [])) {
      const mod = modSchema.safeParse(record).data;
      const isSound = mod?.entry.id === id && mod.entry.isMod && !hasErrors(checkWorld(mod.entry.world));
      if (isSound && !shipped.has(mod.entry.id)) mods.add({ ...mod, entry: deepFreeze(mod.entry) });
      else mods.unusable.add(String(id));
    }
    return mods;
  }

  get installed(): Mod[] {
    return [...this.byId.values()];
  }

  find(id: string): Mod | undefined {
    return this.byId.get(id);
  }

  /** Installs a world, or updates the one with its id. Throws a `Refused` that says why, if it may not. */
  install(mod: Mod): Promise<void> {
    const { id } = mod.entry;
    if (this.shipped.has(id)) throw new Refused(`Its id, “${id}”, is a shipped world’s, and a mod cannot replace one.`);
    const others = this.installed.filter(({ entry }) => entry.id !== id);
    if ([mod, ...others].reduce((sum, each) => sum + sizeOf(each), 0) > MOST_MOD_BYTES)
      throw new Refused(`Mods may take ${MOST_MOD_BYTES / 2 ** 20} MiB in all. Remove another first.`);
    this.add(mod);
    return this.database.write([storing(mod)]);
  }

  /** Its runs and replays stay, since each is stored with its own copy of the rules. */
  remove(id: string): Promise<void> {
    if (this.byId.delete(id)) {
      this.registry.delete(id);
      showPictures(id, {});
    }
    this.unusable.delete(id);
    return this.database.write([{ store: "mods", key: id, value: undefined }]);
  }

  private add(mod: Mod): void {
    const { id } = mod.entry;
    this.byId.set(id, mod);
    this.registry.set(id, mod.entry);
    this.unusable.delete(id);
    showPictures(id, mod.files);
  }
}
