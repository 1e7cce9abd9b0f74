import { type IDBPDatabase, openDB, unwrap } from "idb";
import { NoAnswer, patiently } from "./patience.ts";

export const NAME = "walkers-wake";
export const STORES = ["current", "records", "replays", "worlds", "kept", "mods"] as const;
const REVISIONS = "revisions";

/** How far behind a page can fall and still be stopped by the database alone. Long before, it hears the broadcast. */
const REVISIONS_KEPT = 10_000;

export type Store = (typeof STORES)[number];
export type Key = string | number;

/** With an undefined value, a deletion. A value holds no Blob, which a private WebKit window cannot store. */
export interface Change {
  readonly store: Store;
  readonly key: Key;
  readonly value: unknown;
}

/** Each write has the next number, and the mark of the page that made it. An empty database is at 0. */
export interface Revision {
  readonly number: number;
  readonly writer: unknown;
}

interface Listener {
  /** On every opening, before anything else uses it. */
  onOpen(latest: Revision): void;
  /** A newer game has upgraded the database, or another page is about to upgrade or delete it. */
  onUnfit(why: "newer" | "stale"): void;
}

/** A connection to IndexedDB that opens again when it has been closed, as iOS does to a tab in the background. */
export class Connection {
  private opening: Promise<IDBPDatabase> | null = null;

  constructor(private readonly listener: Listener) {}

  /** If `work` fails, it is tried once more, on a new connection. */
  async use<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T> {
    return this.attempt(work).catch((error) =>
      error instanceof NoAnswer ? Promise.reject(error) : this.attempt(work),
    );
  }

  private async attempt<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T> {
    this.opening ??= patiently(this.open());
    const { opening } = this;
    try {
      return await work(await opening);
    } catch (error) {
      if (this.opening === opening) this.opening = null;
      opening.then((db) => db.close()).catch(() => {});
      throw error;
    }
  }

  private async open(): Promise<IDBPDatabase> {
    // With no version asked for, a database that a newer game has upgraded still opens, to be read.
    const db = await openDB(NAME, undefined, {
      upgrade: (made) => [...STORES, REVISIONS].map((store) => made.createObjectStore(store)),
      blocking: () => {
        db.close();
        this.listener.onUnfit("stale");
      },
    });
    if (db.version > 1) this.listener.onUnfit("newer");
    else {
      const latest = await db.transaction(REVISIONS).store.openCursor(null, "prev");
      this.listener.onOpen({ number: Number(latest?.key ?? 0), writer: latest?.value });
    }
    return db;
  }
}

/**
 * Adding the revision fails, and takes the transaction with it, if another page got there first.
 * That needs no read, so the transaction is committed at once, and completes even if the tab is closed.
 */
export async function commit(
  db: IDBPDatabase,
  { number, writer }: Revision,
  changes: readonly Change[],
  emptied: readonly Store[],
): Promise<void> {
  const transaction = unwrap(db).transaction([...STORES, REVISIONS], "readwrite");
  try {
    const revisions = transaction.objectStore(REVISIONS);
    revisions.add(writer, number);
    revisions.delete(number - REVISIONS_KEPT);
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
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("The transaction was aborted"));
  });
}
