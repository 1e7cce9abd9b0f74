import { dealtCards, possibleCards, type Random, THE_WALKER, toolHazards } from "@walkers-wake/engine";
import type { Atlas, Guest } from "../atlas/atlas.ts";
import type { Terms } from "./terms.ts";

/** Threats past this many lengthen an act, and take no other hazard's place. */
const COUNTED_THREATS = 2;

function without(cards: readonly string[], taken: readonly string[]): readonly string[] {
  return taken.reduce((left, id) => (left.includes(id) ? left.toSpliced(left.indexOf(id), 1) : left), cards);
}

/** A sample of each of a world's acts, with a hazard that gives tools, a Bag, and at the very end The Walker. */
export function sampleActs(
  { rules }: Atlas,
  { world, always }: Guest,
  terms: Terms,
  bag: string,
  random: Random,
): string[][] {
  const givers = toolHazards(world);
  const toolsIn = (cards: readonly string[]): string[] => cards.filter((id) => givers.has(id));
  return world.acts.map((written, act) => {
    const cards = dealtCards(written, random);
    const threats = Array<string>(terms.threats[act] ?? 0).fill(world.threat);
    const others = cards.filter((id) => id !== THE_WALKER && id !== world.threat);
    const kept = always[act] ?? [];
    // An act that has none of its own borrows one from another.
    const tools = toolsIn(others).length > 0 ? toolsIn(others) : toolsIn(world.acts.flatMap(possibleCards));
    const sure = [...kept, ...(toolsIn(kept).length > 0 ? [] : random.take(tools, 1))];
    const room = (rules.actSizes[act] ?? 0) - sure.length - Math.min(COUNTED_THREATS, threats.length);
    const rest = random.take(without(others, sure), Math.max(0, room));
    // Sorted, since the player's view holds these.
    return [...[...sure, ...rest, ...threats, bag].sort(), ...cards.filter((id) => id === THE_WALKER)];
  });
}
