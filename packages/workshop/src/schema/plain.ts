// The checks are worded for someone with a terminal and a text editor. A message that would mislead in the page comes with
// a finding, and is said here in the page's words. Any other is shown as it is.
import type { Messages, Problem } from "@walkers-wake/engine";
import { effectWords } from "./effect-words.ts";
import { countTitle, labelOf, wordOf } from "./words.ts";

type Finding = NonNullable<Problem["finding"]>;
type Sentences = {
  readonly [F in Finding as F[0]]: F extends readonly [string, ...infer D] ? (...data: D) => string : never;
};
type Said = Pick<Problem, "message" | "finding">;

/** What only the Workshop checks. */
export const OF_DRAFTS = {
  takenId: "A shipped world has this id, so the game will not install this one. Choose another",
  homebound: (mechanic: string) => `${mechanic} stays in its world`,
  misplacedCard: "That card cannot stand here",
} satisfies Messages;

const field = (key: string, part?: string): string => `“${labelOf(key, part)}”`;
const effect = (kind: string): string => `“${effectWords(kind).title}”`;
const count = (kind: string): string => `“${countTitle(kind)}”`;
const moment = (name: string): string => `“${wordOf("on", name)}”`;

/** These speak of a command or of a folder, so the JSON editor rewords them too. */
// biome-ignore format: one line a finding.
const OF_TERMINAL = {
  noFile: () => "This file is missing. Start a small world to see one",
  notZip: () => "It is not a .wakeworld file. To use a picture, open a draft and drop it on a card",
  noPicture: () => "This card has no picture yet",
  missingPicture: (key) => `The picture “${key}” is missing. Drop one on its form, or use the Gallery`,
  heavyPicture: (size, limit) => `This file is ${size}, and the limit is ${limit}. Drop it on its form, which shrinks it`,
  largePicture: (size, limit) => `This picture is ${size}, and the limit is ${limit} pixels a side. Drop it on its form, which shrinks it`,
  extendsWorld: () => "A world cannot extend another. To add to one, press Start a pack, in the list of drafts",
} satisfies Partial<Sentences>;

// biome-ignore format: one line a finding.
export const SENTENCES: Sentences = {
  ...OF_TERMINAL,

  missingField: (key) => `This needs ${field(key)}`,
  unknownCard: (name) => `There is no card “${name}”. Choose another, or add it under Cards`,
  unknownPool: (name) => `There is no pool “${name}”. Choose another, or add it under Pools`,
  notOfPack: (name) => `“${name}” is not this pack’s. Name one of its own cards`,
  reservedMark: (name) => `“${name}” is a mark of the game’s own. Choose another name`,
  ruleAsKeyword: (name) => `“${name}” is a rule, and no keyword. Set it on the card’s form`,
  hazardOffered: (name) => `“${name}” is a hazard, and ${effect("OfferBoon")} offers only cards and keepsakes. Take it out, or draw from the pool with ${effect("Create")}`,
  hazardInPackPool: (pool) => `“${pool}” is offered, so it holds no hazard. Put this among the hazards in the acts`,

  noIt: () => `No card is meant by “it” here. Name this card instead, or pick one with ${effect("With")}`,
  noSelf: () => "A world rule is on no card, so “this card” means nothing here. Put the rule on a card, a keepsake or a mark",
  noThat: () => `${count("That")} means nothing here. Use it in a played card’s effect, or in a trigger whose moment has a number`,
  unbounded: () => `A condition needs ${field("atLeast")} or ${field("atMost")}`,
  filterWithoutCard: () => `${field("where")} tests a card, and this is about none. Remove it`,
  counterWithoutMove: () => `Only ${moment("rise")} and ${moment("fall")} name a counter. Remove it`,
  countNotShown: () => `${field("every")} needs a card or a keepsake to show its count. Put the trigger on one, or count with a counter of your own`,
  secondCount: () => "A card or a keepsake shows only one count. Count the other with a mark of your own",
  startsOnce: () => `A world starts only once. Remove ${field("every")}`,
  countLost: () => `A card loses its count as it leaves the hand, so this never adds up. Count with a mark that has ${field("stays")} ticked`,
  countWritten: () => `This mark is kept by ${field("every")}, and can only be read. Add a mark of your own`,
  twinNamed: () => `This mark is kept by ${effect("Pair")}. Test for it with ${field("twin")} or ${field("paired")}`,
  changeAndBan: () => "A change alters a number or forbids something, and not both. Write two changes",
  banWithNumber: (key) => `A change that forbids has no number to change. Remove ${field(key, "change")}`,
  emptyChange: () => "A change needs a number to alter, or something to forbid",
  idleChange: () => `This leaves its number as it is. Add ${field("by")}, ${field("times")} or ${field("max")}`,
  concealedUpgrade: () => `A concealed hazard cannot have an upgrade: whether it took would give it away. Use ${effect("Become")}`,
  concealedAsks: (kind) => `${effect(kind)} asks the player to choose, and the question would give a concealed hazard away. Use ${effect("OfferBoon")}, or pick cards without asking`,
  earlyAsks: (kind) => `${effect(kind)} asks the player to choose, and an early trigger cannot wait for an answer. Remove ${field("early")}`,
  becomesKeepsake: (name) => `“${name}” is a keepsake, and no card can become one. Use ${effect("GainKeepsake")}`,
  keepsakeBecomes: () => `A keepsake can become only another keepsake. Use ${effect("Create")}`,
  becomesHazard: (name) => `“${name}” is a hazard, and only a card in hand can become one. Move it to the hand first, or use ${effect("Create")}`,
  timerWithoutHatch: () => `A timer needs ${field("onHatch")}: what happens when it runs out`,
  hatchWithoutTimer: () => `${field("onHatch")} needs a ${field("timer")}: the turns until it fires`,

  unmetCard: (name) => `“${name}” can never appear. Have a hazard give it, or add it to a pool or the starter deck`,
  unmetKeepsake: (name) => `“${name}” can never appear. Give it with ${effect("GainKeepsake")}, or add it to a pool`,
  unmetUpgrade: (name) => `“${name}” can never appear. Add ${effect("Upgrade")} to a card, or give it by that name`,
  unmetPool: (name) => `The pool “${name}” is never offered. Name it in ${effect("OfferBoon")} or ${effect("Create")}`,
  unmetInJourney: (name) => `“${name}” can never appear. List it under Offers, Omens or a starter deck, or have another card make it`,
  unmetHazard: (name) => `“${name}” can never appear. Add it to an act`,
  unmetPackCard: (name) => `“${name}” can never appear. Have a hazard give it, or add it to one of the world’s pools`,
  unmetPackKeepsake: (name) => `“${name}” can never appear. Give it with ${effect("GainKeepsake")}, or add it to one of the world’s pools`,
  unplacedMark: (name) => `Nothing puts “${name}” on a card. Use ${effect("AddMark")}, or list it in a card’s ${field("marks")}`,
  unreadMark: (name) => `Nothing reads “${name}”, so it does nothing. Give it ${field("triggers")} or ${field("changes")}, count it with ${count("Mark")}, or test for it in a filter`,
  unreadCounter: (name) => `Nothing reads “${name}”, so it does nothing. Count it with ${count("Counter")}, have a card pay it, or add a trigger on ${moment("rise")} or ${moment("fall")}`,
  noSnatch: () => `Brace absorbs a snatch, and nothing here snatches. Give a hazard ${effect("ForceDestroy")}`,
  noHeat: () => `This thaw costs Heat, and there is none. Add ${effect("GainHeat")}, or set ${field("startHeat")}`,
  noLight: () => `This hazard is Concealed, and there is no Light to show it. Add ${effect("GainLight")}, or set ${field("startLight")}`,
  noUpgrades: () => `${effect("Upgrade")} does nothing in a world where no card has an upgrade. Give one the fields that should differ`,
  noTimers: (kind) => `${effect(kind)} does nothing in a world where no hazard has a timer`,
  vanishesWhenPlayed: () => `${effect("DestroySelf")} does nothing on a player card. Tick ${labelOf("exhaust")}`,
  vanishesOnHatch: () => `${effect("DestroySelf")} does nothing here: a hazard has left the game before it hatches`,

  neverHatches: () => "This does nothing: no hazard has a timer",
  neverMoves: (name) => `This does nothing: “${name}” has no rise or fall. Use ${moment(`${name}Start`)}`,
  neverRises: (name) => `This does nothing: nothing raises “${name}”`,
  neverFalls: (name) => `This does nothing: nothing lowers “${name}”`,
  wrongSource: () => `This does nothing: it never has that cause. Remove ${field("from")}`,
  beforeAnyCard: () => `This does nothing: as the world starts, you hold no card and no keepsake of this world. Put it under ${field("rules")}`,
  pickIgnored: () => `This does nothing: ${effect("DealProgress")} asks for a target of its own. To hit the card that was picked, use ${effect("Hit")}`,
  hasLeft: () => `This does nothing: the hazard has left the game by then. To bring one back, use ${effect("Create")}`,
  hitsNoHazard: () => "This does nothing: only a hazard takes a hit, and this is never one",
  keepsakeMoved: () => "This does nothing: a keepsake moves only to the destroyed pile",
  hazardMoved: () => "This does nothing: a hazard cannot move to the hand, or be set aside",
  noSuchStat: () => "This counts nothing: this kind of card has no such number. Choose another number, or read it from another card",
  emptyRange: (least, most) => `This does nothing: no amount is at least ${least} and at most ${most}`,
  neverAbove: (most) => `This does nothing: the amount in its condition is never above ${most}`,
  neverBelow: (least) => `This does nothing: the amount in its condition is never below ${least}`,
  zeroHp: () => `This does nothing: the run is lost as soon as HP is 0. To survive a blow, give a change of “${wordOf("of", "hpLoss")}” a ${field("max")}`,
  undoesItself: () => "This does nothing: its exception rules out all the cards that it asks for",
  besideItself: () => "This does nothing: no card is beside or after itself",
  ownTwin: () => "This does nothing: no card is its own twin",
  otherKind: () => `This does nothing: ${field("where")} asks for a kind of card that it is never about`,
  frozenHazard: () => "This does nothing: a hazard is never frozen",
  nothingFits: () => `This does nothing: no card that it could be about fits ${field("where")}`,
};

function said(sentences: Partial<Sentences>, { message, finding }: Said): string {
  if (!finding) return message;
  const [code, ...data] = finding;
  return (sentences[code] as ((...data: string[]) => string) | undefined)?.(...data) ?? message;
}

/** A problem with no command and no picture's path. */
export function inPage(problem: Said): string {
  return said(OF_TERMINAL, problem);
}

/** The same, and it calls fields, counts and effects what the forms call them. */
export function inForms(problem: Said): string {
  return said(SENTENCES, problem);
}
