import { CONCEALED, depthOf } from "../model/keywords.ts";
import { resourceOf } from "../model/resources.ts";
import type { Template } from "../model/template.ts";
import type { World } from "../model/world.ts";

export type Definition = readonly [word: string, meaning: string];

export const TIMER = "Timer";
export const TIMER_MEANING =
  "Falls by 1 as each turn ends. At 0 the hazard leaves and Hatches, in time for what comes out to act. Hasten it to 0 and it hatches at once, in your turn.";
export const CONCEALED_MEANING =
  "While your Light is below this number, you cannot see it or pick it. It still acts, and can be discarded blind.";
export const TAG_MEANING = "A tag. Some cards and rules look for it: to count it, to pick it out, or to hit it harder.";

export const RETAIN: Definition = ["Retain", "It stays in your hand when the turn ends."];
export const EXHAUST: Definition = ["Exhaust", "Once played, it is gone for the rest of the run."];
export const KEEPS_PROGRESS: Definition = ["Keeps Progress", "Its Progress does not reset when the turn ends."];
export const FIXED: Definition = [
  "Fixed",
  "No other card can return it to the world deck, exile it, move it, copy it or turn it into another.",
];

/** `word` is as it is on the card, which may add a number to the glossary's. */
interface Trait {
  readonly word: string;
  readonly definition: Definition;
}

export function timerTrait(turns: number): string {
  return `${TIMER} ${turns}`;
}

function when(holds: unknown, definition: Definition, word = definition[0]): Trait[] {
  return holds ? [{ word, definition }] : [];
}

/** A card's keywords, and the properties that read like them, each with what it means. */
export function traitsOf(world: World, template: Template): Trait[] {
  const keywords = template.keywords.flatMap((keyword) =>
    keyword === `${CONCEALED}:${depthOf(template)}`
      ? when(true, [`${CONCEALED} ${depthOf(template)}`, CONCEALED_MEANING])
      : when(true, [keyword, TAG_MEANING]),
  );
  if (template.kind === "keepsake") return keywords;
  if (template.kind === "player") {
    const costs = Object.entries(template.pays ?? {}).flatMap(([name, amount]) =>
      when(true, [
        `Pay ${amount} ${resourceOf(world, name).label}`,
        "A further cost. Without that much, the card cannot be played.",
      ]),
    );
    return [...keywords, ...costs, ...when(template.retain, RETAIN), ...when(template.exhaust, EXHAUST)];
  }
  return [
    ...keywords,
    ...when(template.timer, [TIMER, TIMER_MEANING], timerTrait(template.timer ?? 0)),
    ...when(template.keepsProgress, KEEPS_PROGRESS),
    ...when(!template.canExile, FIXED),
    ...when(!template.discardable, ["No discard", "It cannot be discarded: it must be cleared."]),
  ];
}
