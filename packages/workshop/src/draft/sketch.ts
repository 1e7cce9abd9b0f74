import { deepFreeze, rememberedFor, templateSchema, type World } from "@walkers-wake/engine";
import { assemble, cardsSchema, type WorldCards } from "@walkers-wake/worlds/authoring";
import type * as z from "zod";
import { childOf, entriesOf } from "../json/paths.ts";

const LEAST = { worldId: "draft", threat: "", deckComposition: { acts: [] } };

/** Enough of a faulty card, counter, mark or pool for the others to name it. */
const STAND_INS: Readonly<Record<string, (written: unknown) => unknown>> = {
  cardTemplates: (written) =>
    templateSchema.safeParse({ kind: childOf(written, "kind") }).data ??
    templateSchema.parse({ kind: "world", cost: 1 }),
  counters: () => ({ help: "" }),
  marks: () => ({ help: "" }),
  boonPools: () => [],
};

/** What the last sketch made of each entry, by its JSON. An edit changes one, so the rest need no second reading. */
let known = new Map<string, unknown>();

export function readCards(data: unknown): WorldCards {
  const [before, now] = [known, new Map<string, unknown>()];
  const fields = Object.entries<z.ZodType>(cardsSchema.shape).map(([field, schema]) => {
    const [written, standIn] = [childOf(data, field), STAND_INS[field]];
    if (!standIn)
      return [field, schema.safeParse(written).data ?? schema.safeParse(undefined).data ?? childOf(LEAST, field)];
    const entries = entriesOf(written).map(([name, entry]) => {
      const key = field + JSON.stringify(entry);
      now.set(key, before.get(key) ?? childOf(schema.safeParse({ x: entry }).data, "x") ?? standIn(entry));
      return [name, now.get(key)];
    });
    return [field, Object.fromEntries(entries)];
  });
  known = now;
  return Object.fromEntries(fields);
}

const sketchFor = rememberedFor((data: object): World => deepFreeze(assemble(readCards(data))));
const NOTHING = {};

/**
 * The world that a `cards.json` describes, whatever is wrong with it. It is quick enough for every keystroke, and serves
 * for words, pictures and lists of names. It is never played: it may name what is not there.
 */
export function sketchOf(data: unknown): World {
  return sketchFor(typeof data === "object" && data !== null ? data : NOTHING);
}
