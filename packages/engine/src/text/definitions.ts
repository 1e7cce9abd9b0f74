// What the game's own words mean. Those that are printed as a card's traits are in traits.ts.
import { TWIN } from "../language/powers.ts";
import { HOOK_LABELS } from "./card-text.ts";
import { type Definition, EXHAUST, FIXED, KEEPS_PROGRESS, RETAIN } from "./traits.ts";

export const FROST: Definition = [
  "Frozen",
  "A frozen card cannot be played, and keeps its place in your hand. Its badge counts your turns until it thaws. A freeze at the end of a turn starts with the next.",
];
export const SNATCH: Definition = [
  "Snatch",
  "Destroys a random card of your next hand, for good. Each Brace charge absorbs one.",
];
export const PROGRESS: Definition = [
  "Progress",
  "A hazard is cleared when one turn's Progress reaches its cost. It resets when the turn ends.",
];
export const KEEPSAKE: Definition = ["Keepsake", "It is never drawn or played. It works for as long as you have it."];
export const UPGRADE: Definition = [
  "Upgrade",
  "Turns a card into its + form for the rest of the run. Not every card has one.",
];
export const ON_TOP: Definition = ["On top", "Face up on the world deck, to be the next hazard drawn."];
export const HIT_SHORT: Definition = [
  HOOK_LABELS.onPartialClear,
  "Happens on every hit that does not clear the hazard.",
];
export const INTENT: Definition = [
  HOOK_LABELS.intent,
  "What this hazard does as this turn ends. It then turns to its next one, and round again.",
];
export const SILENCED: Definition = [
  "Silenced",
  "Its intents do not happen, nor what follows a label such as Cleared or End of turn.",
];
export const SWEEP: Definition = ["Sweep", "Progress that is dealt to every hazard at once."];
export const AIMED_HIT: Definition = [
  "Aimed",
  "A hit by one of your cards, other than a sweep. A Keepsake's hit is not one.",
];
export const REPLAY: Definition = [
  "Replay",
  "Does a card's effect again, for free. The cards you played are this turn's, less any that were exhausted or that replay.",
];
export const AGAINST_YOU: Definition = [
  "Against you",
  "You lose HP equal to the Progress in the card's text, with no bonus. It does nothing else.",
];
export const SET_ASIDE: Definition = [
  "Set aside",
  "A card that is set aside is in no deck, until another card brings it back.",
];
export const X_COST: Definition = ["X", "This card costs all the Energy that you have."];

export const TWINS: Definition = [
  TWIN,
  "Two paired cards are twins, and share a colour and a letter. They stay so as they turn into others, until one leaves the hand. A card with no twin is lone.",
];

export const ROWS: Definition = [
  "Beside",
  "Hazards lie in one row, and your cards in another. A bow ties each two that are beside each other. New ones join the end, and a gap closes at once.",
];

/** What the help explains in any world. */
export const COMMON_WORDS: readonly Definition[] = [HIT_SHORT, ON_TOP, EXHAUST, FIXED, SNATCH];

/** What it explains only in a world whose cards have them. */
export const RARE_WORDS: readonly Definition[] = [
  ...[ROWS, KEEPSAKE, INTENT, UPGRADE, RETAIN],
  ...[X_COST, SET_ASIDE, KEEPS_PROGRESS, REPLAY, AGAINST_YOU],
];
