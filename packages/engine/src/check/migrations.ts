import { withKeepsakes } from "./blessings-1.ts";

/** The parts of stored things that a migration can change. */
export type Part =
  | "action"
  | "effect"
  | "entry"
  | "event"
  | "info"
  | "modifiers"
  | "profile"
  | "record"
  | "state"
  | "template"
  | "view"
  | "world";

export type Fields = Readonly<Record<string, unknown>>;

/**
 * Takes each part that it names from one format to the next, wherever that part is stored. A part gets its own parts
 * already migrated. Nothing has been parsed yet, so a field that has a default may be absent.
 */
export type Migration = { readonly [P in Part]?: (old: Fields) => Fields };

/** What had been destroyed was not kept, and no card of format 1 reads it. */
function withLanguage(old: Fields): Fields {
  const { keepsakes } = old.modifiers as { keepsakes: { name: string }[] };
  const blessings = keepsakes.map(({ name }, place) => ({ id: -place - 1, templateId: name }));
  return { ...old, held: [], destroyed: [], keepsakes: blessings, counters: {}, history: [], fired: [] };
}

/** The first takes format 1 to format 2. Add to the end, and never change one that was released. */
export const MIGRATIONS: readonly Migration[] = [{ modifiers: withKeepsakes, state: withLanguage, view: withLanguage }];

/** Of every record, save file, link and replay file that is written today. */
export const FORMAT_VERSION: number = MIGRATIONS.length + 1;
