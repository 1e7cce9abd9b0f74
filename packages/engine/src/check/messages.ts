// All that the engine's checks say. A check picks a message and gives it names and numbers, and never words.
import type { Template } from "../model/template.ts";

/** Whole messages, by code. The last full stop is left to whatever shows one, since a hint may follow it. */
export type Messages = Readonly<Record<string, string | ((...data: never[]) => string)>>;

const KINDS = { player: "a player card", world: "a hazard", keepsake: "a keepsake" } as const;
const NAMED = { card: "card", pool: "boon pool", keyword: "keyword", counter: "counter", mark: "mark", field: "field" };

/** The kinds of thing that a name may fail to be the name of. */
export type Named = keyof typeof NAMED;

// biome-ignore format: one line a message.
export const OF_RULES = {
  unknown: (what: Named, name: string) => `Unknown ${NAMED[what]} "${name}"`,
  missingField: (field: string) => `Missing field "${field}"`,
  noKind: "Missing kind",
  unknownKind: (kind: string) => `Unknown kind ${kind}`,
  tooNested: (most: number) => `Nested more than ${most} levels deep`,
  notOfFormat: (format: number) => `This is not what format ${format} holds`,
  notReplay: "This is not a Walker's Wake replay",
  replayFormat: (version: number, known: number) => `This replay has format version ${version}, and this game reads up to ${known}`,
  replayRules: (version: number, known: number) => `This replay was made under rules version ${version}, and this game plays up to ${known}`,
  noTimer: (name: string) => `"${name}" has no timer`,
  unknownBlessing: "Unknown Blessing",

  tagWithColon: "A keyword has no colon",
  reservedTag: "This word is the game's own",
  reservedCount: (name: string) => `"${name}" is the mark that "every" keeps. Choose another name`,
  reservedTwin: (name: string) => `"${name}" is the mark that Pair keeps. Choose another name`,
  reservedCounter: (name: string) => `"${name}" is a counter of the game's own. Choose another name`,
  startsAboveMax: (start: number, max: number) => `It starts at ${start}, above its max of ${max}. Lower this, or raise "max"`,
  longUpgrade: (name: string, most: number) => `"${name}" would be longer than ${most} characters. Shorten the card's name`,
  missingUpgrade: (name: string) => `The upgrade "${name}" is missing`,
  hazardOffered: (name: string) => `"${name}" is a hazard, and OfferBoon offers only player cards and keepsakes. Take it out, or draw from the pool with Create`,
  unevenWeights: (cards: number, weights: number) => `The pool has ${cards} cards, and ${weights} weights`,

  walkerAdded: (name: string) => `${name} comes once, at the end of the last act`,
  walkerOptional: (name: string) => `${name} always comes, so it belongs in "cards"`,
  walkerNotLast: (name: string, act: number) => `${name} must come exactly once, as the last card of act ${act}`,
  tooFewToDeal: (count: number, held: number) => `This deals ${count} copies, but "from" holds only ${held}`,
  tooManyCards: (most: number) => `A run can hold at most ${most} cards`,

  fixedCounter: (name: string) => `"${name}" can be read, but not changed or paid. Declare a counter of your own`,
  countWritten: (name: string) => `"${name}" is kept by "every", and can only be read. Declare a mark of your own`,
  twinNamed: (name: string) => `"${name}" is kept by Pair. Test for it with the filters "twin" and "paired"`,
  wrongKind: (name: string, is: Template["kind"], needed: Template["kind"]) => `"${name}" is ${KINDS[is]}, but ${KINDS[needed]} is needed here`,
  concealedCard: "Only a hazard can be concealed",
  listedTwice: (tag: string) => `${tag} is listed twice`,
  timerWithoutHatch: 'A timer needs "onHatch": what happens when it runs out',
  hatchWithoutTimer: 'onHatch needs a "timer": the turns until it fires',
  hatchesFirst: "A timer of 1 runs out before this hook, which fires only if the timer is delayed",
  countsTooDeep: (most: number) => `Counts and picks of cards nest at most ${most} deep. Split this into steps`,
  tooManyCounts: (most: number) => `One card, mark or set of rules holds at most ${most} counts and filters`,

  counterWithoutMove: (moment: string) => `Only "rise" and "fall" have a "counter", and this is "${moment}". Remove it`,
  triggerWithoutCard: (moment: string) => `"where" tests a card, and "${moment}" is about none. Use "when" for a condition`,
  countWithoutCard: (moment: string) => `"where" tests a card, and "${moment}" is about none. Remove it`,
  changeWithoutCard: (of: string) => `"where" tests a card, and a change of "${of}" is about none. Use "when" for a condition`,
  countNotShown: '"every" cannot stand here: only a card or a keepsake can show its count. Put the trigger on one, or count with a counter of your own',
  secondCount: '"every" cannot stand here: a card or a keepsake shows only one count. Count the other with a mark of your own',
  startsOnce: '"every" cannot stand here: a world starts only once. Remove it',
  countLost: (moment: string) => `"every" cannot stand here: a card loses its count as it leaves the hand, so its own "${moment}" never adds up. Count with a mark that "stays"`,
  changeAndBan: 'A change has "of" or "forbids", and not both. Write two changes',
  banWithNumber: (field: string) => `A change that forbids has no number to change. Remove "${field}"`,
  emptyChange: 'A change needs "of", the number that it changes, or "forbids"',
  idleChange: (of: string) => `This leaves "${of}" as it is. Add "by", "times" or "max"`,

  // Each of these five is followed by one of the four after them.
  noItInTrigger: (moment: string) => `There is no "it" here: "${moment}" is about no card`,
  noItInChange: (of: string) => `There is no "it" here: a change of "${of}" is about no card`,
  noItInEffect: `There is no "it" here: a card's effect starts with none`,
  noItInIntent: 'There is no "it" here: an intent starts with none',
  noItInHook: 'There is no "it" here: a hook starts with none',
  pickOrSelf: (field: string) => `To name a card, pick one with "With", or write "${field}": "self" for this card`,
  pickOne: 'To name a card, pick one with "With"',
  writeSelf: (field: string) => `To name a card, write "${field}": "self" for this card`,
  countCards: 'To name a card, count cards with "Cards"',
  // And each of these two.
  noSelf: `A world's rule is on no card, so it has no "self"`,
  noImpliedSelf: `A world's rule is on no card, so it has no "self", which a missing "of" means`,
  moveRule: "Put the rule on a card, keepsake or mark",
  removeOrMoveRule: "Remove this, or put the rule on a card, keepsake or mark",
  itOrMoveRule: 'Write "it", or put the rule on a card, keepsake or mark',
  ofItOrMoveRule: 'Write "of": "it", or put the rule on a card, keepsake or mark',
  // And each of these three by the one after them.
  noThatInTrigger: (moment: string) => `There is no "That" here: "${moment}" has no number`,
  noThatInChange: 'There is no "That" here: a change has no moment',
  noThatInHook: 'There is no "That" here: a hook has no moment',
  useThatIn: (moments: readonly string[]) => `Use it in a played card's effect, or a trigger on one of: ${moments.join(", ")}`,

  concealedStays: "A concealed hazard must be discardable, or a refusal would give it away",
  concealedTriggers: "A concealed hazard cannot have triggers: the table shows each as it fires, which would give it away. Use a hook, or a rule of the world",
  concealedChanges: "A concealed hazard cannot have changes: the changed number would give it away. Put them on a mark, or in the world's rules",
  concealedMarks: "A concealed hazard cannot have marks of its own: their badges would give it away. Have a hook or a rule add them",
  concealedUpgrade: "A concealed hazard cannot have an upgrade: whether Upgrade took would give it away. Use Become",
  concealedAsks: (kind: string) => `${kind} asks the player to choose, and the question would give a concealed hazard away. Use OfferBoon, or "With" and a pick other than "choose"`,

  earlyAsks: (kind: string) => `${kind} asks the player to choose, and an early trigger cannot wait for an answer. Remove "early"`,
  becomesKeepsake: (name: string) => `"${name}" is a keepsake, and no card can become one. Use GainKeepsake`,
  keepsakeBecomes: "A keepsake can become only another keepsake. Use Create",
  becomesHazard: (name: string) => `"${name}" is a hazard, and only a card in hand can become one. Move it to the hand first, or use Create`,
  thawsAtOnce: "This freeze thaws before the player acts, so it locks nothing. Use 2 or more",
  vanishesWhenPlayed: 'DestroySelf does nothing on a player card. Use "exhaust": true',
  vanishesOnHatch: "DestroySelf does nothing here: a hazard has left the game before it hatches",
  noTimers: (kind: string) => `${kind} does nothing in a world where no hazard has a "timer"`,
} satisfies Messages;

// biome-ignore format: one line a message.
export const OF_SHAPES = {
  badPicture: "Use letters, digits, dashes and underscores only",
  minAboveMax: "min must not be greater than max",
  noShift: "Use a number below 0 to hatch sooner, or above 0 to hatch later",
  ownCopy: 'A card cannot become a copy of itself. "card" is the one that turns, and is "it" unless written',
  unevenLabels: "Give one label for each branch",
  templateOrPool: (kind: string) => `${kind} needs a "template" or a "pool", and not both`,
  highestBy: '"highest" needs a "by", and no other pick has one',
  minWithoutChoice: 'Only "choose" has a "min"',
  noBound: 'A condition needs "atLeast" or "atMost"',
  tooManyCounters: (most: number) => `A world has at most ${most} counters`,
  tooManyMarks: (most: number) => `A world has at most ${most} marks`,
} satisfies Messages;

/** One message, and then another, such as its fix, if there is one. */
export function followedBy(message: string, next: string | undefined): string {
  return next ? `${message}. ${next}` : message;
}
