import { type Change, Connection, commit, type Key, NAME, type Revision, STORES, type Store } from "./connection.ts";
import { isCurrent, readJournal, writeJournal } from "./journal.ts";
import { patiently } from "./patience.ts";
import { type Range, type Reading, readAll, readKeys, readMany } from "./reading.ts";
import { takingTurns } from "./turns.ts";

/**
 * Why this page will store nothing more: another page has saved since it loaded, the save is a newer game's,
 * or the save could not be read, and must not be overwritten.
 */
type Stop = "stale" | "newer" | "unread";

/** Why nothing is being saved. Only `failing` can pass. */
export type Trouble = "failing" | Stop;

/**
 * IndexedDB behind a queue. A change is readable at once, and stays queued until a transaction has stored it,
 * so play and export go on when storage fails, and all that is owed is stored together when it recovers.
 */
export class Database {
  trouble: Trouble | null = null;
  onTrouble: () => void = () => {};
  /** The browser has thrown the database away while this page was open. */
  onEmptied: () => void = () => {};
  private readonly queued = new Map<string, Change>();
  /** Writes take turns, since each needs the revision of the one before. */
  private readonly inTurn = takingTurns();
  private readonly writer = String(crypto.getRandomValues(new Uint32Array(2)));
  private latest: Revision | null = null;
  private hasJournal = false;
  private channel: BroadcastChannel | null = null;
  private readonly connection = new Connection({
    onOpen: (latest) => this.opened(latest),
    onUnfit: (why) => this.stop(why),
  });

  /** It never rejects: see `trouble`. */
  static async open(): Promise<Database> {
    const database = new Database();
    await database.start().catch(() => database.stop("unread"));
    return database;
  }

  get isStopped(): boolean {
    return this.trouble !== null && this.trouble !== "failing";
  }

  get hasUnsaved(): boolean {
    return this.queued.size > 0;
  }

  /** From now on, changes are kept in memory alone. */
  stop(why: Stop): void {
    this.report(why);
  }

  /** Rejects if it cannot be read, which is not the same as its being absent. */
  async get(store: Store, key: Key): Promise<unknown> {
    const change = this.queued.get(`${store} ${key}`);
    return change ? change.value : (await readMany(this.connection, store, [key]))[0];
  }

  /** Those in storage, in order, without regard to the queue. */
  keys(store: Store): Promise<Key[]> {
    return readKeys(this.connection, store);
  }

  /** What can be read of a store, or of the part with numeric keys from `range[0]` to `range[1]`. It never rejects. */
  async all(store: Store, range?: Range): Promise<Reading> {
    const changes = [...this.queued.values()].filter((change) => change.store === store);
    const { found, failed } = await readAll(this.connection, store, range);
    for (const { key, value } of changes) {
      if (value === undefined) found.delete(key);
      else if (!range || (Number(key) >= range[0] && Number(key) <= range[1])) found.set(key, value);
    }
    return { found, failed: failed.filter((key) => !found.has(key)) };
  }

  /** Changes that are given together are stored in one transaction. It never rejects or hangs: see `trouble`. */
  write(changes: readonly Change[]): Promise<void> {
    for (const change of changes) this.queued.set(`${change.store} ${change.key}`, change);
    return patiently(this.inTurn(() => this.flush())).catch(() => {
      if (this.hasUnsaved) this.report("failing");
    });
  }

  /**
   * Stores `changes`, all or nothing, and resolves to whether it was done. They are never queued, so a file that does
   * not fit cannot keep play from being saved.
   */
  apply(changes: readonly Change[]): Promise<boolean> {
    return this.inTurn(() => this.transact(changes));
  }

  /** The same, after emptying `stores`. This page is then out of date, even if Back returns to it, and stores no more. */
  replace(stores: readonly Store[], changes: readonly Change[]): Promise<boolean> {
    return this.inTurn(async () => {
      const isDone = await this.transact(changes, stores);
      if (isDone) this.trouble = "stale";
      return isDone;
    });
  }

  private async start(): Promise<void> {
    await this.connection.use(async () => {});
    this.channel = Object.assign(new BroadcastChannel(NAME), { onmessage: () => this.stop("stale") });
    window.addEventListener("pagehide", () => this.keepJournal());
    document.addEventListener("visibilitychange", () => {
      this.keepJournal();
      if (this.trouble === "failing") this.write([]);
    });
    // An earlier page may have left changes unconfirmed.
    const journal = readJournal();
    if (!journal || !this.latest) return;
    this.hasJournal = true;
    const changes = journal.changes.filter(({ store }) => STORES.includes(store as Store)) as Change[];
    await this.write(isCurrent(journal, this.latest.number, this.latest.writer) ? changes : []);
  }

  private opened(found: Revision): void {
    const known = this.latest;
    // A write of this page's may have been stored just as the connection closed, and never confirmed.
    if (known && found.number !== known.number && found.number > 0 && found.writer !== this.writer) this.stop("stale");
    this.latest = found;
    if (known?.number && found.number === 0) this.onEmptied();
  }

  private keepJournal(): void {
    if (this.isStopped) return;
    const changes = [...this.queued.values()];
    if (changes.length > 0) writeJournal({ revision: this.latest?.number ?? 0, writer: this.writer, changes });
    else if (this.hasJournal) writeJournal(null);
    this.hasJournal = changes.length > 0;
  }

  private async flush(): Promise<void> {
    const batch = [...this.queued];
    const isStored = batch.length === 0 || (await this.transact(batch.map(([, change]) => change)));
    for (const [name, change] of batch) if (isStored && this.queued.get(name) === change) this.queued.delete(name);
    this.report(isStored ? null : "failing");
    if (this.hasJournal) this.keepJournal();
  }

  private async transact(changes: readonly Change[], emptied: readonly Store[] = []): Promise<boolean> {
    if (this.isStopped) return false;
    // If another page has taken the revision, the connection opens again, and this page finds that it is stale.
    const storing = this.connection.use(async (db) => {
      if (this.isStopped) return false;
      const next = { number: (this.latest?.number ?? 0) + 1, writer: this.writer };
      await commit(db, next, changes, emptied);
      this.latest = next;
      this.channel?.postMessage(next.number);
      return true;
    });
    return storing.catch(() => false);
  }

  private report(trouble: Trouble | null): void {
    if (this.trouble === trouble || this.isStopped) return;
    this.trouble = trouble;
    this.onTrouble();
  }
}
