// The Workshop's drafts have a database of their own, so that a tab which edits never stops one which plays.
import type { DraftHeader, StoredDraft } from "@walkers-wake/workshop";
import { type IDBPDatabase, openDB } from "idb";
import { patiently } from "../saves/patience.ts";

export const DRAFTS = "walkers-wake-drafts";

/**
 * `headers` is by id, and `files` by id and path. Under the id alone, `files` has the history of undo. A connection is
 * never kept, since iOS closes those that idle.
 */
export async function withDrafts<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T> {
  const upgrade = (db: IDBPDatabase): unknown => ["headers", "files"].map((store) => db.createObjectStore(store));
  const db = await patiently(openDB(DRAFTS, 1, { upgrade }));
  return work(db).finally(() => db.close());
}

export function filesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export function listDrafts(): Promise<DraftHeader[]> {
  return withDrafts((db) => patiently(db.getAll("headers")));
}

export function readDraft(id: string): Promise<StoredDraft | undefined> {
  return withDrafts(async (db) => {
    const reading = db.transaction(["headers", "files"]);
    const [headers, files] = [reading.objectStore("headers"), reading.objectStore("files")];
    const [header, keys, contents, noted] = await patiently(
      Promise.all([
        headers.get(id),
        files.getAllKeys(filesOf(id)),
        files.getAll(filesOf(id)),
        files.get(id),
        reading.done,
      ]),
    );
    // A release that keeps no history may have saved since.
    const history = noted?.revision === header?.revision ? noted?.history : undefined;
    return (
      header && { ...header, history, files: new Map(keys.map((key, at) => [(key as string[])[1], contents[at]])) }
    );
  });
}

/** By id, each draft's name and its files in base64, less any that cannot be read. */
export async function exportDrafts(): Promise<{ drafts: object; isWhole: boolean }> {
  const headers = await listDrafts().catch(() => null);
  const read = await Promise.all((headers ?? []).map(({ id }) => readDraft(id).catch(() => undefined)));
  const drafts = read.flatMap((draft) => {
    const files = [...(draft?.files ?? [])].map(([path, bytes]) => [path, bytes.toBase64()]);
    return draft ? [[draft.id, { name: draft.name, files: Object.fromEntries(files) }]] : [];
  });
  return { drafts: Object.fromEntries(drafts), isWhole: drafts.length === headers?.length };
}
