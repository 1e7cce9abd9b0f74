import { MOST_PACKS } from "@walkers-wake/engine";
import type { Atlas } from "@walkers-wake/journey";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { Pack, PackPackage, Remark } from "@walkers-wake/worlds/packs";
import type { Mods } from "../mods/mods.ts";
import { keptFiles } from "../mods/read.ts";
import { type Mod, NOT_STORED, PACKS_KEY, readFile, sizeOf } from "../mods/stored.ts";
import type { Change } from "../saves/connection.ts";
import type { Database } from "../saves/database.ts";
import { Refused } from "../saves/refused.ts";
import { takingTurns } from "../saves/turns.ts";
import { lendPictures } from "./pictures.ts";
import { Stacks } from "./stacks.ts";
import { type InstalledPack, keyOf, type List, listSchema, recordSchema, storingList, storingPack } from "./stored.ts";

/** The add-on packs that the player has installed. What is listed here is what is stored. */
export class Packs {
  private list: List = [];
  private readonly byId = new Map<string, Omit<InstalledPack, "isOn"> & { hide(): void }>();
  private stacks = new Stacks([]);
  private readonly inTurn = takingTurns();

  private constructor(
    private readonly database: Database,
    private readonly mods: Mods,
  ) {}

  static async open(database: Database, mods: Mods): Promise<Packs> {
    const packs = new Packs(database, mods);
    const list = listSchema.safeParse(await database.get("mods", PACKS_KEY)).data ?? [];
    const records = await Promise.all(list.map(({ id }) => database.get("mods", keyOf(id)).catch(() => null)));
    for (const record of records.flatMap((each) => recordSchema.safeParse(each).data ?? []))
      packs.add(record.pack, record.files);
    packs.follow(list);
    return packs;
  }

  /** In the order that they are applied. */
  get installed(): InstalledPack[] {
    return this.list.flatMap(({ id, isOn }) => [this.byId.get(id) ?? []].flat().map((each) => ({ ...each, isOn })));
  }

  /** The ids of those that cannot be read. */
  get unusable(): string[] {
    return this.list.flatMap(({ id }) => (this.byId.has(id) ? [] : id));
  }

  get size(): number {
    return this.installed.reduce((sum, each) => sum + sizeOf(each), 0);
  }

  /** The clashes among those that are on, and why any is left out. */
  get remarks(): Remark[] {
    return this.stacks.remarks(this.mods.registry);
  }

  find(id: string): InstalledPack | undefined {
    return this.installed.find(({ pack }) => pack.id === id);
  }

  onWorld(entry: WorldEntry): WorldEntry {
    return this.stacks.onWorld(entry);
  }

  atlasFor(pool: readonly WorldEntry[]): Atlas {
    return this.stacks.atlasFor(pool);
  }

  /** A new pack comes last, and is on. An update keeps its place and its switch. Each of these rejects with why not. */
  install({ pack, files }: PackPackage): Promise<void> {
    return this.inTurn(async () => {
      const [kept, isNew] = [keptFiles(files), !this.list.some(({ id }) => id === pack.id)];
      if (isNew && this.list.length >= MOST_PACKS)
        throw new Refused(`You can have ${MOST_PACKS} add-on packs. Remove another first.`);
      this.mods.checkRoom(sizeOf(kept) - sizeOf(this.byId.get(pack.id) ?? { files: {} }));
      const list = isNew ? [...this.list, { id: pack.id, isOn: true }] : this.list;
      await this.store(list, [...(await this.deleting(pack.id)), ...storingPack(pack, kept)], () =>
        this.add(pack, kept.files),
      );
    });
  }

  /** Its runs and Journeys stay, since each is stored with its own copy of the rules. */
  remove(id: string): Promise<void> {
    return this.inTurn(async () =>
      this.store(
        this.list.filter((each) => each.id !== id),
        await this.deleting(id),
        () => this.forget(id),
      ),
    );
  }

  turn(id: string, isOn: boolean): Promise<void> {
    return this.inTurn(() => this.store(this.list.map((each) => (each.id === id ? { id, isOn } : each))));
  }

  swap(one: string, other: string): Promise<void> {
    return this.inTurn(() => {
      const [a, b] = [one, other].map((id) => this.list.find((each) => each.id === id));
      return this.store(a && b ? this.list.map((each) => (each === a ? b : each === b ? a : each)) : this.list);
    });
  }

  private async deleting(id: string): Promise<Change[]> {
    const keys = await this.database.keys("mods").catch(() => Promise.reject(new Refused(NOT_STORED)));
    return keys.flatMap((key) => (String(key).startsWith(keyOf(id)) ? { store: "mods", key, value: undefined } : []));
  }

  private async store(list: List, changes: readonly Change[] = [], onStored?: () => void): Promise<void> {
    if (!(await this.database.apply([...changes, storingList(list)]))) throw new Refused(NOT_STORED);
    onStored?.();
    this.follow(list);
  }

  private follow(list: List): void {
    this.list = list;
    this.stacks = new Stacks(this.installed.flatMap(({ pack, isOn }) => (isOn ? pack : [])));
  }

  private forget(id: string): void {
    this.byId.get(id)?.hide();
    this.byId.delete(id);
  }

  private add(pack: Pack, files: Mod["files"]): void {
    const read = (path: string): ReturnType<Mod["read"]> => readFile(this.database, keyOf(pack.id, path));
    this.forget(pack.id);
    this.byId.set(pack.id, { pack, files, read, hide: lendPictures({ pack, files, read }) });
  }
}
