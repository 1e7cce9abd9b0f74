import { type Blessing, type RunModifiers, referencesOf } from "@walkers-wake/engine";
import { OMENS } from "@walkers-wake/journey/omens";
import { addModifiers } from "./add-modifiers.ts";

/** The Omens that can go to any world, by name. One that names a card or a mark of the Journey's cannot. */
export const DEPTH_RULES: ReadonlyMap<string, Blessing> = new Map(
  Object.entries(OMENS)
    .filter(([, omen]) => referencesOf(omen).every(({ to }) => to === "counter"))
    // A run's link holds its rules in full, and has no use for their prose.
    .map(([name, { flavour: _, ...omen }]) => [name, { ...omen, name }]),
);

/** The rule that each depth adds to those before it, in a world that names none of its own. */
export const DEFAULT_DEPTHS: readonly string[] = [
  "Slow Leak",
  "Toll Road",
  "Safety In Numbers",
  "Rush Hour",
  "Thin Blood",
];

export const MAX_DEPTH = DEFAULT_DEPTHS.length;

/** The part of a world's meta that bears on its depths. */
export interface Depths {
  readonly depths?: readonly string[];
}

/** Depth 0 is the world as it is written. */
export function atDepth(modifiers: RunModifiers, depth: number, { depths = DEFAULT_DEPTHS }: Depths): RunModifiers {
  const keepsakes = depths.slice(0, depth).flatMap((name) => DEPTH_RULES.get(name) ?? []);
  return keepsakes.length === 0 ? modifiers : addModifiers(modifiers, { keepsakes });
}
