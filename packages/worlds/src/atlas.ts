// It has an export of its own, so that a page that plays no Journey does not load the Journey's content.
import { type Atlas, atlasOf } from "@walkers-wake/journey";
import { BOOK } from "@walkers-wake/journey/book";
import { worldDataRegistry } from "./registry.ts";
import type { WorldEntry } from "./schema/bundle.ts";
import { SHARED_TEMPLATES } from "./shared/index.ts";

/** The Atlas of a Journey that may cross these worlds. */
export function atlasFor(entries: readonly WorldEntry[]): Atlas {
  const visitors = entries.map(({ meta, world, passage }) => ({ name: meta.name, world, passage }));
  return atlasOf(BOOK, SHARED_TEMPLATES, visitors);
}

export const SHIPPED_ATLAS: Atlas = atlasFor([...worldDataRegistry.values()]);
