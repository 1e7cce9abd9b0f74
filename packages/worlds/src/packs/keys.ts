import { hashJson } from "@walkers-wake/engine";

const PREFIX = "pack_";

/** The key that a pack's picture has in play, which no world's and no other pack's can take. */
export function lentKey(packId: string, key: string): string {
  return PREFIX + hashJson([packId, key.toLowerCase()]).slice(0, 16);
}

export function isLentKey(key: string): boolean {
  return key.startsWith(PREFIX);
}
