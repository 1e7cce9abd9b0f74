import * as z from "zod";

const KEY = "walkers-wake-journal";

const journalSchema = z.object({
  /** The last revision that its page knew to be stored, and the mark that the page puts on those it writes. */
  revision: z.int(),
  writer: z.string(),
  changes: z.array(
    z.object({ store: z.string(), key: z.union([z.string(), z.number()]), value: z.unknown().optional() }),
  ),
});

/**
 * The changes that IndexedDB had yet to confirm as a page went away. A page cannot wait for that as it closes,
 * but it can write to `localStorage`, which is immediate.
 */
type Journal = z.output<typeof journalSchema>;

export function writeJournal(journal: Journal | null): void {
  try {
    if (journal) localStorage.setItem(KEY, JSON.stringify(journal));
    else localStorage.removeItem(KEY);
  } catch {
    // The transaction that is under way is then the only chance, as it would be with no journal.
  }
}

export function readJournal(): Journal | null {
  try {
    return journalSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? ""));
  } catch {
    return null;
  }
}

/** Whether nothing has been stored since, but perhaps its own page's last transaction. `writer` marks the latest revision. */
export function isCurrent(journal: Journal, revision: number, writer: unknown): boolean {
  return revision === journal.revision || (revision === journal.revision + 1 && writer === journal.writer);
}
