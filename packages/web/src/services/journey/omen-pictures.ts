import type { World } from "@walkers-wake/engine";

/**
 * `world`, for drawing only, with each Omen given the picture among `assets` that has its name. An Omen names none
 * itself, since it is also a depth's rule, which a run's state and its link hold in full.
 */
export function withOmenPictures(world: World, assets: Readonly<Record<string, string>>): World {
  const templates = Object.entries(world.templates).map(([id, template]) => {
    const insetKey = `journey-inset-omen-${id.toLowerCase().replaceAll(" ", "-")}`;
    const isDrawn = world.omens?.includes(id) && Object.hasOwn(assets, insetKey);
    return [id, isDrawn ? { insetKey, ...template } : template];
  });
  return { ...world, templates: Object.fromEntries(templates) };
}
