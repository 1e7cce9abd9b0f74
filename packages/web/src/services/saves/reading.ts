import type { IDBPDatabase } from "idb";
import type { Connection, Key, Store } from "./connection.ts";
import { NoAnswer, patiently } from "./patience.ts";

/** Few enough records that a slow phone reads them well within `PATIENCE`. */
const PAGE = 100;

export type Range = readonly [number, number];

export interface Reading {
  readonly found: Map<Key, unknown>;
  /** The keys whose records could not be read, or `EVERY_KEY` if the store could not be. */
  readonly failed: Key[];
}

export const EVERY_KEY = "*";

function read<T>(connection: Connection, request: (db: IDBPDatabase) => Promise<T>): Promise<T> {
  return connection.use((db) => patiently(request(db)));
}

export function readKeys(connection: Connection, store: Store, range?: Range): Promise<Key[]> {
  return read(connection, async (db) => {
    const { done, store: source } = db.transaction(store);
    const [, keys] = await Promise.all([done, source.getAllKeys(range && IDBKeyRange.bound(...range))]);
    return keys as Key[];
  });
}

export async function readMany(connection: Connection, store: Store, keys: readonly Key[]): Promise<unknown[]> {
  const [, ...values] = await read(connection, (db) => {
    const { done, store: source } = db.transaction(store);
    return Promise.all([done, ...keys.map(async (key) => source.get(key))]);
  });
  return values;
}

/** As much as can be read. It never rejects. */
export async function readAll(connection: Connection, store: Store, range?: Range): Promise<Reading> {
  const keys = await readKeys(connection, store, range).catch(() => null);
  const reading: Reading = { found: new Map(), failed: keys ? [] : [EVERY_KEY] };
  let isAnswering = true;
  // A browser keeps a large record in a file of its own, and one lost file fails the whole transaction.
  async function readPage(page: readonly Key[]): Promise<void> {
    try {
      if (!isAnswering) throw new NoAnswer();
      const values = await readMany(connection, store, page);
      for (const [index, key] of page.entries()) if (values[index] !== undefined) reading.found.set(key, values[index]);
    } catch (error) {
      isAnswering &&= !(error instanceof NoAnswer);
      if (isAnswering && page.length > 1) for (const key of page) await readPage([key]);
      else reading.failed.push(...page);
    }
  }
  for (let start = 0; keys && start < keys.length; start += PAGE) await readPage(keys.slice(start, start + PAGE));
  return reading;
}
