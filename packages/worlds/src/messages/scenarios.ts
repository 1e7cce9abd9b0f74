import type { Messages } from "@walkers-wake/engine";

function sought(ref: string | number): string {
  return typeof ref === "number" ? `position ${ref}` : `"${ref}"`;
}

function listed(events: readonly string[]): string {
  return events.join(", ") || "an empty list";
}

/** Of a scenario's positions, steps and expectations. */
// biome-ignore format: one line a message.
export const OF_SCENARIOS = {
  notStep: 'A step is "endTurn", {"play": card}, {"discard": card}, {"choose": [cards]} or {"branch": number}',
  keepsakeInHand: (name: string) => `"${name}" is a keepsake. List it in "keepsakes"`,
  noSuchIntent: (name: string, intents: number) => `"${name}" has ${intents} intents, counted from 0`,
  progressOnCard: "Only a hazard has progress",
  alreadyCleared: (name: string, cost: number) => `"${name}" would be cleared at ${cost} progress`,
  builtInCounter: (name: string) => `"counters" is for those that a world declares, and ${name} is the game's own`,
  aboveMax: (name: string, most: number) => `${name} is at most ${most}`,

  mismatch: (field: string, expected: string, actual: string) => `${field}: expected ${expected}, got ${actual}`,
  noEvent: (event: string, seen: readonly string[]) => `events: no ${event} in ${listed(seen)}`,
  noEventAfter: (event: string, last: string, seen: readonly string[]) => `events: no ${event} after ${last} in ${listed(seen)}`,
  refused: (step: number, refusal: string) => `step ${step} was refused: ${refusal}`,
  notRefused: (step: number) => `step ${step} was not refused`,
  pending: (prompt: string, answer: string) => `A choice is pending after the last step: "${prompt}". Answer it with ${answer}, or expect "choosing": true`,

  // These stand where a refusal of the engine's would, so they have their full stops.
  notInHand: (ref: string | number) => `There is no ${sought(ref)} in the hand.`,
  notOnOffer: (ref: string | number) => `There is no ${sought(ref)} in the offer.`,
  notInPile: (ref: string | number, pile: string) => `There is no ${sought(ref)} in the ${pile} pile.`,
  needsBranch: 'This choice is between branches: answer it with {"branch": number}.',
  needsCards: 'This choice is between cards: answer it with {"choose": [cards]}.',
} satisfies Messages;
