import { type IDBPDatabase, openDB, unwrap } from "idb";
import { isCurrent, readJournal, writeJournal } from "./journal.ts";

const NAME = "walkers-wake";
const STORES = ["current", "records", "replays", "worlds", "kept", "mods"] as const;
const REVISIONS = "revisions";

/** How far behind a page can fall and still be stopped by the database alone. Long before, it hears the broadcast. */
const REVISIONS_KEPT = 10_000;

export type Store = (typeof STORES)[number];
export type Key = string | number;

/** With an undefined value, a deletion. */
export interface Change {
  readonly store: Store;
  readonly key: Key;
  readonly value: unknown;
}

/** Why nothing is being saved: storage fails, another page has saved since this one loaded, or the save is a newer game's. */
export type Trouble = "failing" | "stale" | "newer";

/**
 * IndexedDB behind a queue. A change is readable at once, and stays queued until a transaction has stored it,
 * so play and export go on when storage fails, and all that is owed is stored together when it recovers.
 */
export class Database {
  trouble: Trouble | null = null;
  onTrouble: () => void = () => {};
  private readonly queued = new Map<string, Change>();
  private flushing: Promise<void> | null = null;
  private readonly writer = String(crypto.getRandomValues(new Uint32Array(2)));
  private hasJournal = false;
  private readonly channel = new BroadcastChannel(NAME);

  private constructor(
    private readonly db: IDBPDatabase | null,
    private revision: number,
  ) {
    if (!db) this.trouble = "failing";
    this.channel.onmessage = () => this.stop("stale");
    db?.addEventListener("versionchange", () => {
      db.close();
      this.stop("stale");
    });
    window.addEventListener("pagehide", () => this.keepJournal());
    document.addEventListener("visibilitychange", () => this.keepJournal());
  }

  static async open(): Promise<Database> {
    try {
      // With no version asked for, a database that a newer game has upgraded still opens, to be read.
      const db = await openDB(NAME, undefined, {
        upgrade: (made) => [...STORES, REVISIONS].map((store) => made.createObjectStore(store)),
      });
      const latest = await db.transaction(REVISIONS).store.openCursor(null, "prev");
      const database = new Database(db, Number(latest?.key ?? 0));
      if (db.version > 1) database.stop("newer");
      else await database.recover(latest?.value);
      return database;
    } catch {
      return new Database(null, 0);
    }
  }

  /** From now on, changes are kept in memory alone. */
  stop(trouble: "stale" | "newer"): void {
    this.trouble = trouble;
    this.onTrouble();
  }

  async get(store: Store, key: Key): Promise<unknown> {
    const change = this.queued.get(`${store} ${key}`);
    return change ? change.value : this.db?.get(store, key);
  }

  /** A whole store, or the part with numeric keys from `range[0]` to `range[1]`. */
  async all(store: Store, range?: readonly [number, number]): Promise<Map<Key, unknown>> {
    const changes = [...this.queued.values()].filter((change) => change.store === store);
    const source = this.db?.transaction(store).store;
    const bounds = source && range && IDBKeyRange.bound(...range);
    const [keys = [], values = []] = await Promise.all([source?.getAllKeys(bounds), source?.getAll(bounds)]);
    const found = new Map(keys.map((key, index) => [key as Key, values[index]]));
    for (const { key, value } of changes) {
      if (value === undefined) found.delete(key);
      else if (!range || (Number(key) >= range[0] && Number(key) <= range[1])) found.set(key, value);
    }
    return found;
  }

  /** Changes that are given together are stored in one transaction. It never rejects: see `trouble`. */
  write(changes: readonly Change[]): Promise<void> {
    for (const change of changes) this.queued.set(`${change.store} ${change.key}`, change);
    this.flushing ??= Promise.resolve().then(() => this.flush());
    return this.flushing;
  }

  /** Empties `stores` and applies `changes`, all or nothing. Resolves to whether it was done. */
  async replace(stores: readonly Store[], changes: readonly Change[]): Promise<boolean> {
    await this.write([]);
    if (this.trouble) return false;
    const done = await this.transact(changes, stores);
    // A file that did not fit says nothing of whether play can be saved.
    if (this.trouble === "failing") this.report(null);
    return done;
  }

  /** Stores what an earlier page left unconfirmed. */
  private async recover(latestWriter: unknown): Promise<void> {
    const journal = readJournal();
    if (!journal) return;
    const changes = journal.changes.filter(({ store }) => STORES.includes(store as Store)) as Change[];
    if (isCurrent(journal, this.revision, latestWriter)) await this.write(changes);
    if (!this.trouble) writeJournal(null);
  }

  private keepJournal(): void {
    // A mod's files are blobs, which JSON cannot hold.
    const changes = this.trouble ? [] : [...this.queued.values()].filter(({ store }) => store !== "mods");
    if (changes.length > 0) writeJournal({ revision: this.revision, writer: this.writer, changes });
    else if (this.hasJournal) writeJournal(null);
    this.hasJournal = changes.length > 0;
  }

  private async flush(): Promise<void> {
    while (this.queued.size > 0) {
      const batch = [...this.queued];
      if (!(await this.transact(batch.map(([, change]) => change)))) break;
      for (const [name, change] of batch) if (this.queued.get(name) === change) this.queued.delete(name);
      if (this.hasJournal) this.keepJournal();
    }
    this.flushing = null;
  }

  private async transact(changes: readonly Change[], emptied: readonly Store[] = []): Promise<boolean> {
    if (!this.db || this.trouble === "stale" || this.trouble === "newer") return false;
    const error = await this.commit(unwrap(this.db), changes, emptied).catch((thrown: Error) => thrown);
    if (error) {
      this.report(error.name === "ConstraintError" ? "stale" : "failing");
      return false;
    }
    this.channel.postMessage(++this.revision);
    this.report(null);
    return true;
  }

  /**
   * Adding the next revision fails, and takes the transaction with it, if another page got there first.
   * That needs no read, so the transaction is committed at once, and completes even if the tab is closed.
   */
  private async commit(db: IDBDatabase, changes: readonly Change[], emptied: readonly Store[]): Promise<Error | null> {
    const transaction = db.transaction([...STORES, REVISIONS], "readwrite");
    try {
      const revisions = transaction.objectStore(REVISIONS);
      revisions.add(this.writer, this.revision + 1);
      revisions.delete(this.revision + 1 - REVISIONS_KEPT);
      for (const store of emptied) transaction.objectStore(store).clear();
      for (const { store, key, value } of changes) {
        if (value === undefined) transaction.objectStore(store).delete(key);
        else transaction.objectStore(store).put(value, key);
      }
      transaction.commit();
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("The transaction was aborted"));
    });
  }

  private report(trouble: Trouble | null): void {
    if (this.trouble === trouble || this.trouble === "stale") return;
    this.trouble = trouble;
    this.onTrouble();
  }
}
