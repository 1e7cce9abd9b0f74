import type { Guest } from "@walkers-wake/journey";
import { metaSchema, themeSchema, type WorldEntry } from "@walkers-wake/worlds";
import wake from "./wake.json";

const ABSENT = new WeakSet<WorldEntry>();

const WORDS = {
  tagline: "A world that is not installed here.",
  story: "This Journey brought the world’s rules with it, but not its story or its pictures.",
  victory: "The Door closes behind you.",
  help: ["This world is not installed here, so it has stand-in pictures. Its cards say what they do."],
};

/** A name and looks for a world that is known only by the rules in an Atlas. */
export function absentWorld({ name, world }: Pick<Guest, "name" | "world">): WorldEntry {
  const entry: WorldEntry = {
    ...{ id: world.id, world, feats: [], owns: [], assets: {}, isMod: true },
    meta: { ...metaSchema.parse({ ...wake.meta, ...WORDS }), worldId: world.id, name },
    theme: { ...themeSchema.parse({ ...wake.theme, ...wake.road }), worldId: world.id },
  };
  ABSENT.add(entry);
  return entry;
}

/** Such a one is never stored, where it could take the place of the true world. */
export function isAbsent(entry: WorldEntry): boolean {
  return ABSENT.has(entry);
}
