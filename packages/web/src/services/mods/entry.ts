import { deepFreeze, hashJson } from "@walkers-wake/engine";
import { COMMON_FEATS, type Feat, isDeck, loadout, type Profile, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { STARTER_DECK, type WorldEntry } from "@walkers-wake/worlds";

/** A world as it is installed. Its feats pay nothing, and take ids that no other world's can have. */
export function asMod(entry: WorldEntry): WorldEntry {
  const feats = entry.feats.map((feat) => ({
    ...feat,
    id: `mod-${hashJson([entry.id, feat.id])}`,
    reward: { items: [] },
  }));
  return deepFreeze({ ...entry, feats, isMod: true });
}

export function featsOpenIn({ feats, isMod }: WorldEntry): readonly Feat[] {
  return isMod ? feats : [...feats, ...COMMON_FEATS];
}

/** The active unlocks. A world that brings its own starter deck is built around it, so no deck replaces that. */
export function loadoutIn({ world }: WorldEntry, profile: Profile): string[] {
  const hasOwnDeck = hashJson(world.starterDeck) !== hashJson(STARTER_DECK);
  return loadout(profile, hasOwnDeck ? UNLOCK_CATALOG.filter((unlock) => !isDeck(unlock)) : UNLOCK_CATALOG);
}
