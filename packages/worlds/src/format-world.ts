import { defineCounter, defineMark, formatCard, formatLine, powersText, upgradedId } from "@walkers-wake/engine";

/** All that the game prints for a part of a `cards.json`, a line for each thing that it declares. */
export function printed(world, { counters = {}, marks = {}, rules = {}, cardTemplates = {} }) {
  const definitions = [
    ...Object.keys(counters).flatMap((name) => defineCounter(world, name)),
    ...Object.keys(marks).flatMap((name) => defineMark(world, name)),
  ];
  return [
    ...definitions.map(([word, meaning]) => `${word}: ${meaning}`),
    ...powersText(world, rules).map(formatLine),
    ...Object.entries(cardTemplates)
      .flatMap(([id, { upgrade }]) => (upgrade ? [id, upgradedId(id)] : [id]))
      .map((id) => formatCard(world, id)),
  ];
}
