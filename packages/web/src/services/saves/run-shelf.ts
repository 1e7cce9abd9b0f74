// A suspended run, as records: a head that each action rewrites, and pages of its story, of which it adds to the last.
import * as z from "zod";
import type { Story } from "../run/story.ts";
import type { Change, Key } from "./connection.ts";
import { SLOTS, type SlotName, type Suspended } from "./formats.ts";

/** In actions. */
const PAGE_LENGTH = 4;

const headKey = (slot: SlotName): string => `${slot} head`;
const pageKey = (slot: SlotName, page: number): string => `${slot} page ${page}`;
const pageCount = (actions: number): number => Math.max(1, Math.ceil(actions / PAGE_LENGTH));

/** Whether a key is of a slot's head or pages. The slot's own name is the key of a whole run, as a save file has it. */
export function isPartOf(slot: SlotName, key: Key): boolean {
  return key === headKey(slot) || String(key).startsWith(`${slot} page `);
}

function pageOf({ log, actions, marks }: Story, page: number): Pick<Story, "log" | "actions" | "marks"> {
  const [from, to] = [page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH];
  // The deal comes before the first action.
  const events = log.slice(page === 0 ? 0 : marks[from], marks[to]);
  return { log: events, actions: actions.slice(from, to), marks: marks.slice(from, to) };
}

const list = z.array(z.unknown());
const pageSchema = z.strictObject({ log: list, actions: list, marks: list });
const headSchema = z.looseObject({ pages: z.int().min(1), progress: z.looseObject({ story: z.looseObject({}) }) });

/** The whole run that a slot's parts make, unchecked. If they make none it is the parts, and if there are none, undefined. */
export function joinRun(slot: SlotName, current: ReadonlyMap<Key, unknown>): unknown {
  const parts = [...current].filter(([key]) => isPartOf(slot, key));
  try {
    const { pages: count, progress, ...rest } = headSchema.parse(current.get(headKey(slot)));
    const length = Math.min(count, parts.length);
    const pages = Array.from({ length }, (_, page) => pageSchema.parse(current.get(pageKey(slot, page))));
    const lists = pageSchema.keyof().options.map((name) => [name, pages.flatMap((page) => page[name])]);
    return { ...rest, progress: { ...progress, story: { ...progress.story, ...Object.fromEntries(lists) } } };
  } catch {
    return parts.length > 0 ? Object.fromEntries(parts) : undefined;
  }
}

/** The records of `current`, with each run as one. An earlier release stores a whole one, which is then the later. */
export function withWholeRuns(current: ReadonlyMap<Key, unknown>): Map<Key, unknown> {
  const joined = new Map([...current].filter(([key]) => !SLOTS.some((slot) => isPartOf(slot, key))));
  for (const slot of SLOTS) {
    const run = current.get(slot) ?? joinRun(slot, current);
    if (run !== undefined) joined.set(slot, run);
  }
  return joined;
}

/** Knows which records each suspended run has in storage, so that an action writes only those that it changes. */
export class RunShelf {
  private readonly keys: Set<Key>;
  private readonly actionCounts = new Map<SlotName, number>();

  constructor(current: Iterable<Key> = []) {
    this.keys = new Set(current);
  }

  /** The changes that store a run in place of whatever its slot has. */
  put(slot: SlotName, run: Suspended): Change[] {
    return [...this.clear(slot), ...this.from(0, slot, run)];
  }

  /** The same after an action, an undo or a hint. The first writes it all, so its records never differ in format. */
  update(slot: SlotName, run: Suspended): Change[] {
    const stored = this.actionCounts.get(slot);
    if (stored === undefined) return this.put(slot, run);
    const count = run.progress.story.actions.length;
    const dropped = Array.from({ length: pageCount(stored) - pageCount(count) }, (_, past) => pageCount(count) + past);
    return [
      ...dropped.map((page) => this.change(pageKey(slot, page), undefined)),
      ...this.from(Math.floor(Math.min(stored, count) / PAGE_LENGTH), slot, run),
    ];
  }

  clear(slot: SlotName): Change[] {
    this.actionCounts.delete(slot);
    return [slot, ...[...this.keys].filter((key) => isPartOf(slot, key))].map((key) => this.change(key, undefined));
  }

  private from(first: number, slot: SlotName, { progress, ...rest }: Suspended): Change[] {
    const { log, actions, marks, ...story } = progress.story;
    const pages = pageCount(actions.length);
    this.actionCounts.set(slot, actions.length);
    const changes = [this.change(headKey(slot), { ...rest, pages, progress: { ...progress, story } })];
    for (let page = first; page < pages; page++)
      changes.push(this.change(pageKey(slot, page), pageOf(progress.story, page)));
    return changes;
  }

  private change(key: Key, value: unknown): Change {
    if (value === undefined) this.keys.delete(key);
    else this.keys.add(key);
    return { store: "current", key, value };
  }
}
