import { FORMAT_VERSION, type World, worldToStore } from "@walkers-wake/engine";
import * as z from "zod";
import type { WorldEntry } from "../schema/bundle.ts";
import { SHARED_TEMPLATES, STARTER_DECK } from "../shared/index.ts";
import { readVersion } from "./version.ts";

const cardsSchema = z.looseObject({ templates: z.record(z.string(), z.unknown()), starterDeck: z.array(z.string()) });
const sharedCardsSchema = cardsSchema.extend({ formatVersion: z.int() });

/** The cards that every world is compiled with, as they are stored. */
type SharedCards = z.output<typeof sharedCardsSchema>;

export function sharedCards(): SharedCards {
  const cards = cardsSchema.parse(worldToStore({ templates: SHARED_TEMPLATES, starterDeck: STARTER_DECK } as World));
  return { formatVersion: FORMAT_VERSION, ...cards };
}

/**
 * One package compiles to another version in each release that changes the shared cards. This finds the one with `hash`,
 * given any other, and the `released` lists of shared cards.
 */
export function findWithSharedCards(entry: WorldEntry, hash: string, released: unknown): WorldEntry | null {
  const sets = [sharedCards(), ...(z.array(sharedCardsSchema).safeParse(released).data ?? [])];
  const { origin: _, ...rest } = entry;
  const world = cardsSchema.parse(worldToStore(entry.world));
  const cards = Object.entries(world.templates);
  // It was itself compiled with the largest set that it has every card of.
  const [compiledWith = []] = sets
    .map(({ templates }) => Object.keys(templates))
    .filter((ids) => ids.every((id) => Object.hasOwn(world.templates, id)))
    .sort((a, b) => b.length - a.length);
  const ownCards = Object.fromEntries(cards.filter(([id]) => !compiledWith.includes(id)));
  for (const { formatVersion, templates, starterDeck: sharedDeck } of sets) {
    for (const starterDeck of [sharedDeck, world.starterDeck]) {
      const compiled = { ...world, templates: { ...ownCards, ...templates }, starterDeck };
      const found = readVersion({ formatVersion, entry: { ...rest, world: compiled } }, hash);
      if (found) return found;
    }
  }
  return null;
}
