import type { Kinds, Messages } from "@walkers-wake/engine";

/** Of what is valid, and does nothing. A `why` is one of `BECAUSE`. */
// biome-ignore format: one line a message.
export const OF_IDLE = {
  neverAppears: (name: string) => `"${name}" can never appear`,
  unread: (name: string) => `Nothing reads "${name}", so it does nothing`,
  unmetPool: (name: string) => `The pool "${name}" is never offered. Name it in an OfferBoon or a Create`,
  unplacedMark: (name: string) => `Nothing puts "${name}" on a card. Add an AddMark, or list it in a card's "marks"`,
  unpayable: (counter: string, most: number) => `This card can never be played: "${counter}" is at most ${most}`,
  noSnatch: "Brace absorbs a snatch, and nothing here snatches. Give a hazard ForceDestroy",
  noHeat: 'This thaw costs Heat, and there is none. Add a GainHeat, or set "startHeat"',
  noUpgrades: 'Upgrade does nothing in a world where no card has an "upgrade". Give one the fields that should differ',
  noLight: 'This hazard is Concealed, and there is no Light to show it. Add a GainLight, or set "startLight"',

  trigger: (why: string) => `This trigger can never fire: ${why}`,
  change: (why: string) => `This change never applies: ${why}`,
  effect: (why: string, kind: string) => `This ${kind} does nothing: ${why}`,
  count: (why: string) => `This never counts anything: ${why}`,
} satisfies Messages;

function nounFor(kinds: Kinds): string {
  return kinds.length > 1 ? "card in hand" : kinds[0] === "world" ? "hazard" : "player card";
}

/** Each is taken whole into a message, after its colon. */
// biome-ignore format: one line a message.
export const BECAUSE = {
  neverHatches: 'no hazard has a "timer"',
  neverMoves: (counter: string) => `"${counter}" has no rise or fall. Use "${counter}Start"`,
  neverRises: (counter: string) => `nothing raises "${counter}"`,
  neverFalls: (counter: string) => `nothing lowers "${counter}"`,
  wrongSource: (what: string, from: string) => `"${what}" is never from "${from}". Remove "from"`,
  beforeAnyCard: `as the world starts, you hold no card and no keepsake of this world. Put it in the world's "rules"`,
  pickIgnored: 'DealProgress asks for a target of its own. To hit the card that was picked, use "Hit"',
  hasLeft: "the hazard has left the game by then. To bring one back, use Create",
  hitsNoHazard: "only a hazard takes a hit, and this is never one",
  keepsakeMoved: 'a keepsake moves only to "destroyed"',
  hazardMoved: (to: string) => `a hazard cannot move to "${to}"`,
  noSuchStat: (owners: Kinds, stat: string) => `only a ${nounFor(owners)} has "${stat}", and this is not one. For another card's, write "of": "it"`,
  costOfCard: `only a hazard has "cost", and this is not one. For its own, write "energyCost". For another card's, write "of": "it"`,

  emptyRange: (least: number, most: number) => `no amount is at least ${least} and at most ${most}`,
  zeroHp: 'the run is lost as soon as HP is 0. To survive a blow, give a change of "hpLoss" a "max"',
  neverAbove: (most: number, asked: number) => `the amount is at most ${most}, and so never ${asked}`,
  neverBelow: (least: number, asked: number) => `the amount is at least ${least}, and so never ${asked}`,

  undoesItself: '"not" rules out all that "where" asks for',
  besideItself: "no card is beside or after itself",
  ownTwin: "no card is its own twin",
  notThisOne: (kinds: Kinds) => `it is about a ${nounFor(kinds)}, and "where" asks for this one`,
  otherKind: (kinds: Kinds) => `it is about a ${nounFor(kinds)}, and "where" asks for another kind`,
  frozenHazard: "a hazard is never frozen",
  nothingFits: (kinds: Kinds) => `no ${nounFor(kinds)} of this world fits "where"`,
} satisfies Messages;
