import type { PackageFiles } from "@walkers-wake/worlds/package";
import type { Bytes } from "../json/text.ts";
import type { StoredHistory } from "./history.ts";

export interface DraftHeader {
  readonly id: string;
  readonly name: string;
  /** How many times it has been saved. */
  readonly revision: number;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** Its id, version and size, in words. A draft from an earlier release, or from a save, has none until it is edited. */
  readonly about?: string;
  /** Where it came from, such as "Opened from a.wakeworld", and when. */
  readonly origin?: { readonly words: string; readonly at: number };
}

export interface StoredDraft extends DraftHeader {
  readonly files: PackageFiles;
  /** As it was written with this revision. */
  readonly history?: StoredHistory;
}

/** Where drafts are kept. Each method rejects if storage fails. */
export interface Shelf {
  list(): Promise<DraftHeader[]>;
  read(id: string): Promise<StoredDraft | undefined>;
  /** Null removes a file. It stores nothing, and gives false, unless the header's revision is the next one. */
  write(header: DraftHeader, changes: ReadonlyMap<string, Bytes | null>, history?: StoredHistory): Promise<boolean>;
  remove(id: string): Promise<void>;
  /** It hears of each draft that another tab writes or removes. Returns what ends that. */
  watch(listener: (id: string) => void): () => void;
}
