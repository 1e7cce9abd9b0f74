import type { WorldMetaSource } from "../../schema/meta.ts";

export const meta: WorldMetaSource = {
  formatVersion: 1,
  worldId: "laundromat-in-bloom",
  name: "Laundromat in Bloom",
  tagline: "It gets into everything.",
  story:
    "The all-night laundromat was always warm, always damp, and something was always growing behind the machines. At ten past three the Walker came in out of the rain, and it flowered.",
  verb: "infest",
  response: "prune or cultivate",
  difficulty: 4,
  victory:
    "The Door opens at the back of the last dryer. You step out warm and dry, and go through your pockets twice.",
  defeat: "You sit down to wait for the cycle to end. By morning you are the loveliest thing in the room.",
  help: [
    "Hazards put Spores in your deck. A Spore wastes a place in your hand each time that you draw it, until you pay 2 Energy to play it away for good.",
    "Some hazards hurt you for each Spore in hand, and some tools hit harder for each. Every card with the Spore tag counts, hazards included.",
    "Clear a Left-Behind Box early, and choose. Bleach, Lint Roller and Boil Wash prune cards from your hand, and a Steam Iron kills discarded Spores.",
    "Or cultivate: Glowcap, Spin Cycle and Warm Towels feed on the Spores that you keep, and a Plant Mister ripens them into cards worth playing.",
    "The Fruiting Body makes you draw, then counts your Spores. Meet it with a clean deck, or with enough Spores to clear it in one turn.",
  ],
};
