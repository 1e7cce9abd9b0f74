import type { RunModifiers } from "./modifiers.ts";
import type { Random } from "./random.ts";
import type { Act, World } from "./world.ts";

export function starterCards(world: World, modifiers: RunModifiers): string[] {
  return [...(modifiers.starterDeck ?? world.starterDeck), ...modifiers.extraCards];
}

/** Every copy that an act may hold. */
export function possibleCards({ cards, some }: Act): readonly string[] {
  return some ? [...some.from, ...cards] : cards;
}

/** One deal of an act. Without `random` it is a typical one, of the right size, whose picks are evenly spread. */
export function dealtCards({ cards, some }: Act, random?: Random): readonly string[] {
  if (!some) return cards;
  const { count, from } = some;
  const spread = (_: unknown, pick: number): string => from[Math.floor(((pick + 0.5) * from.length) / count)] as string;
  return [...(random ? random.take(from, count) : Array.from({ length: count }, spread)), ...cards];
}

/** An act of one run, unshuffled. `random` is as for `dealtCards`. */
export function actCards(
  world: World,
  { extraThreats, acts }: RunModifiers,
  act: number,
  random?: Random,
): readonly string[] {
  const written = world.acts[act];
  const dealt = acts?.[act] ?? (written ? dealtCards(written, random) : []);
  const threats = extraThreats[act];
  return threats ? [...Array<string>(threats).fill(world.threat), ...dealt] : dealt;
}
