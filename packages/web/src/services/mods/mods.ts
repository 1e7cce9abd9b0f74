import type { WorldEntry, WorldRegistry } from "@walkers-wake/worlds";
import type { Packs } from "../packs/packs.ts";
import type { Change } from "../saves/connection.ts";
import type { Database } from "../saves/database.ts";
import { SLOTS, type SlotName } from "../saves/formats.ts";
import { Refused } from "../saves/refused.ts";
import { takingTurns } from "../saves/turns.ts";
import { hidePictures, showPictures } from "./pictures.ts";
import {
  inFolder,
  isFileKey,
  type Mod,
  type NewMod,
  NOT_STORED,
  PACKS_KEY,
  parseMod,
  readWhole,
  recordOf,
  type StoredMod,
  sizeOf,
  storingMod,
} from "./stored.ts";

/** All mods together, unpacked. With this much, an exported save is still small enough to import. */
export const MOST_MOD_BYTES = 128 * 2 ** 20;

type Runs = Readonly<Partial<Record<SlotName, { readonly entry: WorldEntry }>>>;

/** No world's id has a space. */
const heldKey = (slot: SlotName): string => `held for ${slot}`;

/** The worlds that the player has installed. What is listed here is what is stored. */
export class Mods {
  /** The shipped worlds, and then the installed ones. It changes in place. */
  readonly registry: Map<string, WorldEntry>;
  /** The ids of stored mods that cannot be read, or whose id a shipped world has since taken. */
  readonly unusable = new Set<string>();
  /** False if storage would not say which mods it has. */
  isListed = true;
  /** Absent until it is asked for, or there are any, since its code is no part of the page's first load. */
  packs?: Packs;
  private opening?: Promise<Packs>;
  private readonly byId = new Map<string, StoredMod>();
  /** Mods that were updated or removed during a run, which keeps their pictures until it ends. */
  private readonly held = new Map<SlotName, StoredMod>();
  private runs: Runs = {};
  private readonly inTurn = takingTurns();

  private constructor(
    private readonly database: Database,
    private readonly shipped: WorldRegistry,
  ) {
    this.registry = new Map(shipped);
  }

  /** It never rejects. */
  static async open(database: Database, shipped: WorldRegistry): Promise<Mods> {
    const mods = new Mods(database, shipped);
    const keys = database.trouble === "unread" ? null : await database.keys("mods").catch(() => null);
    if (!keys) database.stop("unread");
    mods.isListed = keys !== null;
    const names = (keys ?? []).filter((key) => !isFileKey(key)).map(String);
    const records = await Promise.all(names.map((name) => database.get("mods", name).catch(() => null)));
    for (const [index, name] of names.entries()) {
      const mod = parseMod(database, records[index]);
      const slot = SLOTS.find((each) => heldKey(each) === name);
      if (slot && mod) {
        mods.held.set(slot, mod);
        showPictures(mod);
      } else if (mod?.entry.id === name && !shipped.has(name)) mods.add(mod);
      else if (!slot) mods.unusable.add(name);
    }
    if (keys?.includes(PACKS_KEY)) await mods.openPacks().catch(() => Object.assign(mods, { isListed: false }));
    return mods;
  }

  /** Rejects if their code or their list cannot be read. */
  openPacks(): Promise<Packs> {
    this.opening ??= import("../packs/packs.ts").then(async ({ Packs }) => {
      this.packs = await Packs.open(this.database, this);
      return this.packs;
    });
    return this.opening;
  }

  /** Refuses unless there is room for so many more bytes. */
  checkRoom(more: number): void {
    if (this.installed.reduce((sum, each) => sum + sizeOf(each), more + (this.packs?.size ?? 0)) > MOST_MOD_BYTES)
      throw new Refused(`Mods may take ${MOST_MOD_BYTES / 2 ** 20} MiB in all. Remove another first.`);
  }

  get installed(): Mod[] {
    return [...this.byId.values()];
  }

  find(id: string): Mod | undefined {
    return this.byId.get(id);
  }

  /** The version that the run in a slot began with, if that has since been updated or removed. */
  heldFor(slot: SlotName, id: string): WorldEntry | undefined {
    const entry = this.held.get(slot)?.entry;
    return entry?.id === id ? entry : undefined;
  }

  /** Takes the runs in progress, which change in place, and then moves any files that are still Blobs. */
  follow(runs: Runs): void {
    this.runs = runs;
    for (const mod of [...this.byId.values()].filter(({ folder }) => folder === undefined)) {
      const moving = this.inTurn(async () => this.replace(mod.entry.id, await readWhole(mod)));
      // It stays as it is, and works, until the next start.
      moving.catch(() => {});
    }
  }

  /** Installs a world, or updates the one with its id. Rejects with a `Refused` that says why, if it was not done. */
  install(mod: NewMod): Promise<void> {
    return this.inTurn(() => {
      const { id } = mod.entry;
      if (this.shipped.has(id))
        throw new Refused(`Its id, “${id}”, is a shipped world’s, and a mod cannot replace one.`);
      this.checkRoom(sizeOf(mod) - sizeOf(this.byId.get(id) ?? { files: {} }));
      return this.replace(id, mod);
    });
  }

  /** Its runs and replays stay, since each is stored with its own copy of the rules. */
  remove(id: string): Promise<void> {
    return this.inTurn(() => this.replace(id, null));
  }

  /** Lets go of what was held for runs that are over. What is left behind goes with the next change to that mod. */
  dropUnheld(): Promise<void> {
    return this.inTurn(async () => {
      for (const [slot, { entry }] of this.held) {
        if (this.runs[slot]?.entry.theme === entry.theme) continue;
        this.held.delete(slot);
        const stray = await this.strayFiles(entry.id, [this.byId.get(entry.id), ...this.held.values()]).catch(() => []);
        await this.database.apply([{ store: "mods", key: heldKey(slot), value: undefined }, ...stray]);
      }
    });
  }

  private async replace(id: string, mod: NewMod | null): Promise<void> {
    const old = this.byId.get(id);
    const isMoved = old?.entry === mod?.entry;
    const holders = SLOTS.filter((slot) => old && !isMoved && this.runs[slot]?.entry.theme === old.entry.theme);
    const holding = holders.flatMap((slot): Change[] =>
      old?.folder ? [{ store: "mods", key: heldKey(slot), value: recordOf(old, old.folder) }] : [],
    );
    const stray = await this.strayFiles(id, [...this.held.values(), holding.length > 0 ? old : undefined]);
    const storing = mod && storingMod(mod);
    const changes: Change[] = storing?.changes ?? [{ store: "mods", key: id, value: undefined }];
    if (!(await this.database.apply([...stray, ...holding, ...changes]))) throw new Refused(NOT_STORED);
    if (old) for (const slot of holders) this.held.set(slot, old);
    if (old && !isMoved && holders.length === 0) hidePictures(old);
    this.unusable.delete(id);
    if (mod && storing) this.add(inFolder(this.database, mod, storing.folder));
    else if (this.byId.delete(id)) this.registry.delete(id);
  }

  /** The deletion of each of a world's files that is not in the folder of one of `wanted`. */
  private async strayFiles(id: string, wanted: readonly (StoredMod | undefined)[]): Promise<Change[]> {
    const keys = await this.database.keys("mods").catch(() => Promise.reject(new Refused(NOT_STORED)));
    return keys
      .map(String)
      .filter((key) => key.startsWith(`${id}/`) && !wanted.some((mod) => mod?.folder && key.startsWith(mod.folder)))
      .map((key) => ({ store: "mods", key, value: undefined }));
  }

  private add(mod: StoredMod): void {
    this.byId.set(mod.entry.id, mod);
    this.registry.set(mod.entry.id, mod.entry);
    showPictures(mod);
  }
}
