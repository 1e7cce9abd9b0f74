import type { Pack } from "@walkers-wake/worlds/packs";

/** The draft that the Workshop last sent to `?journey=draft`, the card to try, and what lets go of its pictures. */
export const tried: { pack?: Pack; card?: string; hide?(): void } = {};
