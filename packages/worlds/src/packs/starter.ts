import type { World } from "@walkers-wake/engine";
import { reach } from "../validate/reach.ts";
import { THE_JOURNEY } from "./schema.ts";

const CARD = {
  kind: "player",
  energyCost: 1,
  effect: { kind: "DealProgress", base: 4 },
  flavour: "Somebody will miss it.",
};

const FOR_THE_JOURNEY = {
  cards: {
    "Borrowed Spanner": { ...CARD, upgrade: { effect: { kind: "DealProgress", base: 6 } } },
    "Odd Button": {
      kind: "keepsake",
      triggers: [{ on: "clear", every: 4, effect: { kind: "Heal", amount: 1 } }],
    },
    "Thin Soles": {
      kind: "keepsake",
      triggers: [{ on: "turnEnd", every: 6, effect: { kind: "Damage", amount: 1 } }],
    },
  },
  placing: {
    offers: [
      { templateId: "Borrowed Spanner", rarity: "common" },
      { templateId: "Odd Button", rarity: "common" },
    ],
    omens: ["Thin Soles"],
    encounters: {
      "The Open Van": {
        story: "Its back doors stand open, and the engine is still warm. There are tools on the floor.",
        options: [
          {
            label: "Climb in",
            steps: [
              { kind: "MaxHp", by: -1 },
              { kind: "Gain", template: "Borrowed Spanner" },
            ],
          },
          { label: "Walk on", steps: [] },
        ],
      },
    },
    decks: {
      "The Mechanic": {
        pitch: "Starts with the right tool.",
        cards: Object.entries({ Explore: 4, Shove: 1, "Borrowed Spanner": 2, Dash: 1, "Patch Up": 1, Panic: 1 }).map(
          ([templateId, count]) => ({ templateId, count }),
        ),
      },
    },
  },
};

/** A hazard that gives a card. The card also joins a pool, if the world offers one. */
function forWorld(world: World): { cards: object; placing: object } {
  const { pool: met } = reach(world);
  const [pool] = [...met].filter((id) => world.boonPools[id]?.every((card) => world.templates[card]?.kind !== "world"));
  return {
    cards: {
      "Borrowed Spanner": CARD,
      "Jammed Toolbox": { kind: "world", cost: 3, onCleared: { kind: "GainCard", template: "Borrowed Spanner" } },
    },
    placing: {
      addToActs: [{ act: 1, templateId: "Jammed Toolbox", count: 2 }],
      ...(pool && { addToPools: [{ pool, templateId: "Borrowed Spanner" }] }),
    },
  };
}

/** A small pack to start from, as the data of each file. Without `world`, it is for the Journey. */
export function starterPack(packId: string, name: string, world?: World): Record<string, object> {
  const { cards, placing } = world ? forWorld(world) : FOR_THE_JOURNEY;
  const about = {
    packId,
    name,
    tagline: "A few things that were not there before.",
    extends: world?.id ?? THE_JOURNEY,
  };
  return {
    "pack.json": { $schema: "./pack.schema.json", formatVersion: 1, ...about, ...placing },
    "cards.json": { $schema: "./cards.schema.json", cardTemplates: cards },
    "package.json": { name: packId, version: "0.1.0", private: true },
  };
}
