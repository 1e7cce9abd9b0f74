import type { Messages } from "@walkers-wake/engine";

/** Of a world's names, limits, colours and feats, and of what it takes on a Journey. */
// biome-ignore format: one line a message.
export const OF_WORLD = {
  otherId: (id: string, found: unknown) => `The world's id is "${id}", but here it is "${found}"`,
  useOneId: "Use one id in every file",
  claimedTwice: (what: "id" | "feat" | "mechanic", name: string, first: string, second: string) => `Only one world may own ${what === "mechanic" ? `the ${name} mechanic` : `the ${what} "${name}"`}, but these do: ${first}, ${second}`,

  reservedName: "This name is reserved. Choose another",
  alikeNames: (name: string, other: string) => `"${name}" and "${other}" differ only in letter case or spacing. Rename one`,
  sharedName: (name: string) => `"${name}" is a shared card, and cannot be redefined. Give yours another name`,
  upgradesName: (name: string, base: string) => `"${name}" is the name of an upgrade. Rename it, or move its fields into the "upgrade" of "${base}"`,
  tagTaken: (tag: string) => `"${tag}" is a keyword already. Remove it from this list`,

  longRules: (most: number) => `A world's own rules hold at most ${most} effects`,
  longMark: (most: number) => `A mark holds at most ${most} effects`,
  longCard: (most: number) => `A card holds at most ${most} effects`,
  tooManyCopies: (most: number, total: number) => `A run can hold at most ${most} cards, and this one has ${total}`,
  tooManyNames: (field: string, most: number, total: number) => `A world has at most ${most} ${field}, not ${total}`,
  breaksBase: (place: string, world: string, problem: string) => `This breaks ${place} of ${world}: ${problem}`,
  changesKind: (name: string, world: string) => `"${name}" is another kind of card in ${world}`,

  paleNight: (colour: string) => `Text is pale, and cannot be read on ${colour}. Make "night" dark`,
  darkColour: (colour: string, field: string) => `${colour} is hard to see on "night". Make "${field}" lighter`,

  featTaken: (id: string) => `There is already a feat "${id}". Give this one another id`,
  unknownStat: (stat: string) => `Unknown stat "${stat}"`,
  unordered: (stat: string) => `"${stat}" is a word, and has no order. Write "is"`,
  unknownOutcome: (outcome: string) => `No run has the outcome ${outcome}`,
  clashingConditions: (stat: string) => `No run can meet both this and the earlier condition on "${stat}". All must hold`,
  textForNumber: (stat: string, text: string) => `"${stat}" is a number, so it is never the text "${text}"`,
  outOfRange: (stat: string, least: number, most: number) => `No run can meet this: "${stat}" is a whole number from ${least} to ${most}`,
  belowRange: (stat: string, least: number) => `No run can meet this: "${stat}" is a whole number from ${least} up`,
  unpaidFeat: "A mod's feats pay no fragments, so this is never given. Leave the list empty",

  markStays: (name: string) => `"${name}" stays behind in its world. Declare it in this file's "marks" too`,
  nameStays: (name: string) => `"${name}" stays behind in its world. Restate it in common rules`,
  mechanicStays: (mechanic: string) => `This uses ${mechanic}, which stays behind in its world. Restate it in common rules`,
  memorysName: "A Memory has this name. Choose another",
} satisfies Messages;
