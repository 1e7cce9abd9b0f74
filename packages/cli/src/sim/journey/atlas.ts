import type { Atlas } from "@walkers-wake/journey";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { SHIPPED_ATLAS } from "@walkers-wake/worlds/atlas";
import { type Pack, stackJourney } from "@walkers-wake/worlds/packs";

export function atlasWith(pack: Pack | undefined): Atlas {
  return pack ? stackJourney([...worldDataRegistry.values()], [pack]).value : SHIPPED_ATLAS;
}
