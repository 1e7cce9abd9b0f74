import * as z from "zod";

const KEY = "walkers-wake-tab";
const MOST_KEPT = 300;

function read(): Map<string, unknown> {
  try {
    return new Map(z.array(z.tuple([z.string(), z.unknown()])).parse(JSON.parse(sessionStorage.getItem(KEY) ?? "[]")));
  } catch {
    return new Map();
  }
}

/** What screens were showing, for when the player comes back to them. It lasts as long as the tab. The oldest is first. */
const memory = read();

/** It may have been written by another version of the game, so it is checked. */
export function recall<T>(name: string, schema: z.ZodType<T>): T | undefined {
  return schema.safeParse(memory.get(name)).data;
}

export function remember(name: string, value: unknown): void {
  memory.delete(name);
  memory.set(name, value);
  if (memory.size > MOST_KEPT) memory.delete(memory.keys().next().value as string);
}

/** Makes it outlast a reload. */
export function storeMemory(): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...memory]));
  } catch {
    // With storage full or blocked, a reload starts each screen from its top.
  }
}
