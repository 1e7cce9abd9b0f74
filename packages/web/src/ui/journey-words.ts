/** Each thing that a Journey adds, in a line. Help lists them, and each is said once more where it is first met. */
export const JOURNEY_WORDS = {
  Pack: "Your Pack is your deck. It crosses every Door, upgrades and all, while a world’s own cards stay behind.",
  Keepsake: "A Keepsake is never drawn or played. Its rule is at work for the rest of the Journey.",
  Bag: "Clear Someone’s Bag before its Timer runs out, and take a card for your Pack.",
  "The Walker": "The Walker keeps its Progress. Clear it for a rare Keepsake, or discard it at any moment and run.",
  Memory: "A Memory is a Keepsake of the world behind you. Your HP refills at each Door.",
  Omen: "An Omen is a rule against you, in that world only.",
  Mask: "The Walker will wear the Mask of each world that you cross, so your route builds the last fight.",
  "The Wake":
    "The Wake has no Door. Clear The Walker’s three Masks: Progress stays on it, and its Intent is its next move.",
} as const;

export type Topic = keyof typeof JOURNEY_WORDS;
