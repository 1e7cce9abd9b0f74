import { joined } from "./lists.ts";
import type { RunModifiers } from "./modifiers.ts";
import type { Random } from "./random.ts";
import { rememberedFor } from "./remembered.ts";
import type { Act, World } from "./world.ts";

/** A world's lists are frozen, which makes them many times slower to read, and every run reads these. */
const thawed = rememberedFor((list: readonly string[]): readonly string[] => [...list]);

export const starterCards = (world: World, modifiers: RunModifiers): readonly string[] =>
  joined(thawed(modifiers.starterDeck ?? world.starterDeck), modifiers.extraCards);

/** Every copy that an act may hold. */
export const possibleCards = ({ cards, some }: Act): readonly string[] => (some ? [...some.from, ...cards] : cards);

/** One deal of an act. Without `random` it is a typical one, of the right size, whose picks are evenly spread. */
export const dealtCards = ({ cards, some }: Act, random?: Random): readonly string[] => {
  if (!some) return thawed(cards);
  const { count, from } = some;
  const spread = (_: unknown, pick: number): string => from[Math.floor(((pick + 0.5) * from.length) / count)] as string;
  return joined(random ? random.take(thawed(from), count) : Array.from({ length: count }, spread), thawed(cards));
};

/** An act of one run, unshuffled. `random` is as for `dealtCards`. */
export const actCards = (
  world: World,
  { extraThreats, acts }: RunModifiers,
  act: number,
  random?: Random,
): readonly string[] => {
  const written = world.acts[act];
  const dealt = acts?.[act] ?? (written ? dealtCards(written, random) : []);
  const threats = extraThreats[act];
  return threats ? [...Array<string>(threats).fill(world.threat), ...dealt] : dealt;
};

/** How many cards `actCards` gives, however it falls. */
export const actSize = (world: World, { extraThreats, acts }: RunModifiers, act: number): number => {
  const written = world.acts[act];
  const dealt = acts?.[act]?.length ?? (written ? written.cards.length + (written.some?.count ?? 0) : 0);
  return dealt + (extraThreats[act] ?? 0);
};
