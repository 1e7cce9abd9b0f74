import { counted, type Messages } from "@walkers-wake/engine";

const CLAIMED = { card: "card", pool: "pool", counter: "counter", mark: "mark", encounter: "encounter", deck: "deck" };

/** The kinds of thing that a pack defines. */
export type Claimed = keyof typeof CLAIMED;

export function claimName(what: Claimed, name: string): string {
  return `the ${CLAIMED[what]} “${name}”`;
}

const MOST_NAMED = 3;

function listed(words: readonly string[]): string {
  const more = words.length - MOST_NAMED;
  return new Intl.ListFormat("en").format(more > 1 ? [...words.slice(0, MOST_NAMED), `${more} more`] : words);
}

function stopped(message: string): string {
  return message.replace(/[^.?]$/, "$&.");
}

/** Of an add-on pack, alone or with others. */
// biome-ignore format: one line a message.
export const OF_PACKS = {
  tooManyNames: (field: string, most: number, total: number) => `A pack has at most ${most} ${field}, not ${total}`,
  onlyForWorlds: (field: string) => `"${field}" is for a pack that extends a world, and this one extends the Journey. Remove it`,
  onlyForJourney: (field: string, id: string) => `"${field}" is for a pack that has "extends": "${id}", and this one extends a world. Remove it`,
  absentWorld: (id: string) => `The world "${id}" is not here, so only this pack's shape was checked`,

  addsWalker: (name: string) => `${name} comes exactly once, and no pack can add it. Remove this line`,
  hazardInPackPool: (pool: string) => `"${pool}" is offered, so it holds no hazard. Put this in "addToActs"`,
  addsManyCopies: (most: number, total: number) => `A run can hold at most ${most} cards, and this one has ${total}. Add fewer`,
  addsManyNames: (field: string, most: number, total: number) => `A world has at most ${most} ${field}, and with this pack it has ${total}. Add fewer`,
  breaksWorld: (place: string, problem: string) => `With this pack, the world breaks a limit (${place}): ${problem}`,
  breaksJourney: (place: string, problem: string) => `With this pack, the Journey breaks a limit (${place}): ${problem}`,

  mechanicStays: (mechanic: string) => `This uses ${mechanic}, which only some worlds have. Restate it in common rules`,
  poolStays: "No pool travels between worlds. Name a card in its place",
  hazardCarried: (name: string) => `"${name}" is a hazard, which cannot be carried. Name a card or a keepsake`,
  notOfPack: (name: string) => `"${name}" is not this pack's. Name one from "cardTemplates" in cards.json`,
  omenOffered: (name: string) => `"${name}" is an Omen, so it cannot be offered too`,
  offerAsOmen: (name: string) => `"${name}" is offered, so it cannot be an Omen too. Rename yours`,
  unknownBuild: (build: string) => `There is no build "${build}"`,
  stopsName: (name: string) => `"${name}" is one of the Journey's stops. Choose another name`,
  commonName: (name: string) => `"${name}" is a Memory or a Mask. Give yours another name`,
  deckSize: (size: number, least: number, most: number) => `This deck has ${counted(size, "card")}: use ${least} to ${most}`,

  // A player reads these as they are, so they have their full stops.
  clashes: (pack: string, rivals: readonly string[], problem: string) => `${pack} is left out: it clashes with ${listed(rivals)}. ${stopped(problem)}`,
  misfit: (pack: string, problem: string) => `${pack} is left out: it does not fit what it extends. ${stopped(problem)}`,
  overrides: (pack: string, rival: string, claims: readonly string[]) => `${rival} and ${pack} both set ${listed(claims)}. ${pack} comes later, so it wins.`,
} satisfies Messages;
