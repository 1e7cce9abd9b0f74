import type { WorldMetaSource } from "../../schema/meta.ts";

export const meta: WorldMetaSource = {
  formatVersion: 1,
  worldId: "magpie-motel",
  name: "Magpie Motel",
  tagline: "You will leave with less than you brought.",
  story:
    "Things always went missing at the motel: an earring, a key, one of every pair of socks. Then the Walker passed without signing the book, and the magpies came down off the wire to run the place properly.",
  verb: "snatch",
  response: "bait, brace and travel light",
  difficulty: 1,
  depths: ["Toll Road", "Safety In Numbers", "Thin Blood", "Rush Hour", "Heavy Air"],
  victory: "The Door opens at the end of the row, where there never was a room. You miss nothing that you left behind.",
  defeat: "They take your keys, your shoes and, toward morning, your name. It looks lovely in the nest.",
  help: [
    "Creatures snatch. Each snatch destroys a random card in your next hand, for good. Clear a bird before the turn ends to stop it.",
    "Each Brace stops one snatch, and keeps until it is needed. Clear a Missing Key for a Door Chain, and Brace before the birds arrive.",
    "Bottle Caps are bait. Leave them on top of your deck as the turn ends, and a snatch may take a cap instead of a card that you need.",
    "A small deck draws its best cards more often, and an Empty Hanger grows with all that you lose. Travel Light, but keep enough to clear the Door.",
    "The Night Manager hurts you and snatches for every turn that he stays. A Broom hits him, and every other Creature, harder.",
  ],
};
