import type { Words } from "./labels.ts";
import type { Slot } from "./shape.ts";

/** For the fields whose labels do not explain themselves. It stands under the field. */
const EXPLAINED: Words = {
  pays: "What it costs besides energy: an amount of a counter.",
  changes: "Standing rules, such as “hazards cost 1 less”. On a card, they hold while it is in hand.",
  intents: "It does one at each turn’s end, in rotation, and shows the next.",
  owns: "Only the game’s own worlds use this, to keep a mechanic to themselves. You can remove it.",
  borrows: "This does nothing: your world may use any mechanic. You can remove it.",
  verb: "What the world does to the player, in a word. It is shown on the world’s tile.",
  response: "How the player answers that, in a few words.",
  depths: "The Omen that each harder depth adds.",
  dearer: "How much more its hazards cost as a Journey’s first, second and third world.",
  always: "For each act, the hazards that a Journey always deals.",
};

/** For the list of what a form could have, where the JSON's own note will not do. */
const PLAIN: Words = {
  ...{ keywords: "Tags, such as Wet, that bonuses and rules can look for.", upgrade: "A better version of it." },
  triggers: "Something that happens at a moment, such as when a turn starts. On a card, while it is in hand.",
  boonPools: "Lists of cards, for an effect to offer or to draw from.",
  canExile: "Other cards can return, exile, move or transform it.",
  discardable: "The player may discard it rather than clear it.",
  ...{ effect: "What it does when played.", insetKey: "Its picture.", basedOn: "What it was remixed from." },
  energyCost: "The energy that it takes to play. X takes all that you have.",
  ...{ where: "Only the cards that match.", when: "Only while something holds, such as HP at most 5." },
  ...{ card: "The card that it acts on: this one, or one that was picked.", in: "A pile other than the hand." },
  ...{ since: "This turn, or the whole world.", forbids: "Something to forbid, in place of a number to change." },
  ...{ counter: "Which counter.", pick: "How the cards are picked.", of: "Whose, or which." },
};

export const COUNT_HELP: Words = {
  Counter: "HP, energy, the turn, or a counter of your own.",
  Cards: "In the hand or another pile: all of them, or only some.",
  Times: "How often something has happened, this turn or in this world.",
  Mark: "On one card, or in the whole hand.",
  Stat: "Its cost, its Progress or its timer.",
  That: "The number of whatever set this off. On a played card, the energy paid.",
};

/** Only the game's own worlds have a use for these, so they are shown only where they are written and not empty. */
export const SHIPPED_ONLY: readonly string[] = ["owns", "borrows", "reward"];

export function explanationOf(key: string): string | undefined {
  return Object.hasOwn(EXPLAINED, key) ? EXPLAINED[key] : undefined;
}

export function helpOf(key: string, slot: Slot | undefined): string | undefined {
  return explanationOf(key) ?? PLAIN[key] ?? slot?.note;
}
