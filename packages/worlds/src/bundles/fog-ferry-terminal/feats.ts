import type { Feat } from "@walkers-wake/progression";

export const feats: readonly Feat[] = [
  {
    id: "first-fog-ferry-terminal",
    name: "Departed",
    description: "Win your first run of the Fog Ferry Terminal.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "fog-ferry-terminal" },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 5 }] },
  },
  {
    id: "lighthouse-keeper",
    name: "Lighthouse Keeper",
    description: "Win the Fog Ferry Terminal with 10 or more Light.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "fog-ferry-terminal" },
      { statId: "light", operator: "gte", value: 10 },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 25 }] },
  },
  {
    id: "ferry-slayer",
    name: "Sailing Cancelled",
    description: "Defeat 25 The Last Ferry Docks hazards across all runs. Only those that you can see count.",
    conditions: [{ statId: "witness.The Last Ferry Docks.resolvedCount", operator: "gte", value: 25 }],
    reward: { items: [{ type: "memoryFragments", amount: 20 }] },
  },
];
