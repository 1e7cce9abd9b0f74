import type { Feat } from "@walkers-wake/progression";

export const feats: readonly Feat[] = [
  {
    id: "first-magpie-motel",
    name: "Checked Out",
    description: "Win your first run of the Magpie Motel.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "magpie-motel" },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 5 }] },
  },
  {
    id: "keep-the-change",
    name: "Keep The Change",
    description: "Win the Magpie Motel after 8 or more of your cards are snatched.",
    conditions: [
      { statId: "outcome", operator: "is", value: "won" },
      { statId: "worldId", operator: "is", value: "magpie-motel" },
      { statId: "cardsSnatched", operator: "gte", value: 8 },
    ],
    reward: { items: [{ type: "memoryFragments", amount: 20 }] },
  },
  {
    id: "manager-slayer",
    name: "A Word With The Manager",
    description: "Defeat 25 The Night Manager hazards across all runs.",
    conditions: [{ statId: "witness.The Night Manager.resolvedCount", operator: "gte", value: 25 }],
    reward: { items: [{ type: "memoryFragments", amount: 20 }] },
  },
];
