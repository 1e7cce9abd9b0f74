import type { Feat } from "@walkers-wake/progression";

export const feats: readonly Feat[] = [
  {
    id: "first-laundromat-in-bloom",
    name: "Clean Getaway",
    description: "Win your first run of the Laundromat in Bloom.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "laundromat-in-bloom" },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 5 }] },
  },
  {
    id: "deep-clean",
    name: "Deep Clean",
    description: "Win the Laundromat in Bloom after clearing 22 or more hazards.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "laundromat-in-bloom" },
      { statId: "hazardsCleared", operator: "gte", value: 22 },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 25 }] },
  },
  {
    id: "bloom-slayer",
    name: "Deadheading",
    description: "Defeat 25 The Fruiting Body hazards across all runs.",
    conditions: [{ statId: "witness.The Fruiting Body.resolvedCount", operator: "gte", value: 25 }],
    reward: { items: [{ type: "memoryFragments", amount: 20 }] },
  },
];
