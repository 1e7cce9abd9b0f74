import type { Shelf } from "@walkers-wake/workshop";
import { patiently } from "../saves/patience.ts";
import { DRAFTS, filesOf, listDrafts, readDraft, withDrafts } from "./store.ts";

/** A channel does not hear itself, so this one tells only of other tabs. */
let opened: BroadcastChannel | undefined;

function channel(): BroadcastChannel {
  opened ??= new BroadcastChannel(DRAFTS);
  return opened;
}

export const SHELF: Shelf = {
  list: listDrafts,
  read: readDraft,
  write: (header, changes, history) =>
    withDrafts(async (db) => {
      const { id, revision } = header;
      const writing = db.transaction(["headers", "files"], "readwrite");
      const [headers, files] = [writing.objectStore("headers"), writing.objectStore("files")];
      const store = async (): Promise<boolean> => {
        if (((await headers.get(id))?.revision ?? 0) !== revision - 1) return false;
        // A view would be stored with all of the buffer that it lies in.
        const writes = [...changes].map(([path, bytes]) =>
          bytes ? files.put(bytes.slice(), [id, path]) : files.delete([id, path]),
        );
        return Promise.all([...writes, files.put({ revision, history }, id), headers.put(header, id)]).then(() => true);
      };
      const [isStored] = await patiently(Promise.all([store(), writing.done]));
      if (isStored) channel().postMessage(id);
      return isStored;
    }),
  remove: (id) =>
    withDrafts(async (db) => {
      const writing = db.transaction(["headers", "files"], "readwrite");
      await Promise.all([
        writing.objectStore("headers").delete(id),
        writing.objectStore("files").delete(filesOf(id)),
        writing.objectStore("files").delete(id),
        writing.done,
      ]);
      channel().postMessage(id);
    }),
  watch(listener) {
    const hear = ({ data }: MessageEvent): void => listener(String(data));
    channel().addEventListener("message", hear);
    return () => channel().removeEventListener("message", hear);
  },
};
