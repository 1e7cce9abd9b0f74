import { baseOf, formatLine, type World } from "@walkers-wake/engine";
import { catalogueOf, DEFAULT_SETUP, firstFacts, stepsText } from "@walkers-wake/journey";
import { formatWorld } from "../format-world.ts";
import type { Pack } from "./schema.ts";
import { readPackSource } from "./source.ts";
import { stackJourney } from "./stack.ts";

const only = <T>(all: Readonly<Record<string, T>> = {}, own: object = {}): Record<string, T> =>
  Object.fromEntries(Object.entries(all).filter(([name]) => Object.hasOwn(own, name)));

/** All that the game prints for what a pack adds, a line for each. `extended` is its world with it on, or absent for the Journey. */
export function formatPack(pack: Pack, extended?: World): string[] {
  const atlas = stackJourney([], [pack]).value;
  const world = extended ?? catalogueOf(atlas);
  const { cards, placing } = readPackSource(pack, world).value ?? {};
  const isOwn = (id: string): boolean => Object.hasOwn(cards?.cardTemplates ?? {}, baseOf(world, id) ?? id);
  const declared = {
    counters: only(world.counters, cards?.counters),
    marks: only(world.marks, cards?.marks),
    rules: cards?.rules,
  };
  const facts = firstFacts(atlas, DEFAULT_SETUP);
  return [
    ...formatWorld(world, Object.keys(world.templates).filter(isOwn), declared),
    ...Object.entries(placing?.encounters ?? {}).flatMap(([name, { options }]) =>
      options.map(({ label, steps }) =>
        [`${name}, encounter. ${label}:`, ...stepsText(atlas, facts, steps).map(formatLine)].join(" "),
      ),
    ),
    ...Object.entries(placing?.decks ?? {}).map(
      ([name, deck]) =>
        `${name}, deck. ${deck.cards.map(({ count, templateId }) => `${count} ${templateId}`).join(", ")}.`,
    ),
  ];
}
