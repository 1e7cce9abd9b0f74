import type { Feat } from "@walkers-wake/progression";

export const feats: readonly Feat[] = [
  {
    id: "first-city-of-sleeping-giants",
    name: "Let Them Lie",
    description: "Win your first run of the City of Sleeping Giants.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "city-of-sleeping-giants" },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 5 }] },
  },
  {
    id: "hold-the-ward",
    name: "Hold The Ward",
    description: "Win the City of Sleeping Giants after Brace absorbs 5 or more snatches.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "city-of-sleeping-giants" },
      { statId: "snatchesAbsorbed", operator: "gte", value: 5 },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 25 }] },
  },
  {
    id: "giant-slayer",
    name: "Lullaby",
    description: "Defeat 25 The Giant Turns In Sleep hazards across all runs.",
    conditions: [{ statId: "witness.The Giant Turns In Sleep.resolvedCount", operator: "gte", value: 25 }],
    reward: { items: [{ type: "memoryFragments", amount: 20 }] },
  },
];
