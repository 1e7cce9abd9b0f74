import { templateSchema, withUpgrades } from "@walkers-wake/engine";
import { hazard, seq, tool, worldWith } from "../../engine/test/worlds.ts";
import releasedWhiteout from "../../worlds/released/6abac353f70f860acb6fc6ca803c11a6.json";

export const hurt = (amount) => ({ kind: "Damage", amount });
export const deal = (base) => ({ kind: "DealProgress", base });
const keepsake = (powers) => ({ kind: "keepsake", ...powers });
const chest = (setId) => hazard(1, { onCleared: { kind: "OfferBoon", setId, offeredCount: 2, chooseCount: 1 } });
const choose = (where, effect, more) => ({ kind: "With", pick: "choose", where, do: effect, ...more });
export const self = { self: true };

/** A small world that no bot was tuned on, in the card language. */
export const world = worldWith({
  // A trial has few positions, so its result would move with each retuning of the shipped acts.
  acts: releasedWhiteout.entry.world.acts,
  boonPools: { good: ["Whetstone"], bad: ["Leech"], mixed: ["Millstone", "Whetstone"] },
  poolWeights: { mixed: [1, 3] },
  marks: {
    Rust: {
      help: "It costs less.",
      changes: [{ of: "cost", where: self, by: { kind: "Mark", name: "Rust", times: -2 } }],
    },
    Edge: { help: "It deals more.", stays: true },
  },
  templates: {
    ...withUpgrades({ Knife: templateSchema.parse(tool(deal(1), { upgrade: { effect: deal(5) } })) }),
    Whetstone: keepsake({ changes: [{ of: "hit", by: 1 }] }),
    Leech: keepsake({
      triggers: [{ on: "turnStart", when: { amount: { kind: "Counter", name: "turn" }, atLeast: 3 }, effect: hurt(1) }],
    }),
    Millstone: keepsake({ changes: [{ of: "cost", by: 2 }] }),
    Forge: tool(choose({ upgradable: true }, { kind: "Upgrade" }), { energyCost: 1 }),
    Recall: tool(choose({}, { kind: "Move", to: "hand" }, { in: "discard" })),
    Acid: tool(choose({ is: "hazard" }, { kind: "AddMark", name: "Rust" })),
    Sword: tool(seq(deal({ kind: "Mark", name: "Edge", plus: 1 }), { kind: "AddMark", name: "Edge", card: "self" })),
    Flurry: tool(deal({ kind: "Times", moment: "play", since: "turn" })),
    Ritual: tool({ kind: "GainKeepsake", template: "Whetstone" }, { energyCost: 1, exhaust: true }),
    Maul: tool(deal(5)),
    Pebble: hazard(2),
    Boulder: hazard(4, { discardable: false, onEndOfTurn: hurt(2) }),
    "Good Chest": chest("good"),
    "Bad Chest": chest("bad"),
    "Mixed Chest": chest("mixed"),
    Toll: hazard(9, {
      discardable: false,
      onEndOfTurn: { kind: "Modal", branches: [hurt(4), { kind: "LoseEnergy", amount: 1 }] },
    }),
    Brute: hazard(4, { intents: [{ kind: "None" }, hurt(4)] }),
    Bully: hazard(2, {
      changes: [
        { of: "hit", by: -2, where: { not: self } },
        { of: "handSize", by: -2 },
      ],
    }),
    Yoyo: hazard(9, {
      onDiscarded: seq({ kind: "Change", counter: "discardsLeft", by: 1 }, { kind: "Create", template: "Yoyo" }),
    }),
  },
});
