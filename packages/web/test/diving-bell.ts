// A world package that uses all of the card language that the table has to show.
import { arrange, DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { readPackage } from "@walkers-wake/worlds/package";
import { linesOf, templateFiles } from "../../worlds/test/packages.ts";
import { dealAt } from "../src/services/run/run.ts";

const seq = (...steps) => ({ kind: "Sequence", steps });
const change = (counter, by) => ({ kind: "Change", counter, by });
const damage = (amount) => ({ kind: "Damage", amount });
const deal = (base) => ({ kind: "DealProgress", base });
const mark = (name, more) => ({ kind: "AddMark", name, ...more });
const marked = (name) => ({ kind: "Mark", name, of: "self" });
const choose = (effect, more) => ({ kind: "With", pick: "choose", do: effect, ...more });
const card = (energyCost, effect, more) => ({ kind: "player", energyCost, effect, ...more });
const hazard = (cost, more) => ({ kind: "world", cost, ...more });
const keepsake = (on, effect, more) => ({ kind: "keepsake", triggers: [{ on, effect }], ...more });
const copies = (counts) => Object.entries(counts).map(([templateId, count]) => ({ templateId, count }));
const SELF = { self: true };

const GROWTHS = { Coral: "star", Kelp: "leaf", Silt: "wave", Pearl: "moon", Bone: "skull", Cog: "gear", Gaze: "eye" };
const growth = (icon) => ({ help: "It grows on things.", icon, changes: [{ of: "keptProgress", where: SELF, by: 1 }] });

export const MARKS = {
  Rust: { help: "It has seized up.", changes: [{ of: "cost", where: SELF, by: marked("Rust") }] },
  Oiled: { help: "It runs freely.", icon: "drop", changes: [{ of: "energyCost", where: SELF, by: -1 }] },
  Charge: { help: "Stored power.", icon: "bolt", stays: true },
  Alarm: {
    ...{ help: "It rings as each turn ends.", icon: "bell", eachTurn: -1 },
    triggers: [{ on: "turnEnd", effect: change("Noise", 1) }],
  },
  Barnacle: growth(undefined),
  ...Object.fromEntries(Object.entries(GROWTHS).map(([name, icon]) => [name, growth(icon)])),
};

const cardTemplates = {
  Wrench: card(1, deal(2), { upgrade: { effect: deal(4) }, flavour: "It has opened worse than this." }),
  Harpoon: card("X", deal({ kind: "That", times: 2, plus: 1 })),
  "Deep Breath": card(0, deal({ kind: "Cards", where: { is: "hazard" }, plus: 1 }), { pays: { Air: 1 }, retain: true }),
  Whetstone: card(0, choose({ kind: "Upgrade" }, { where: { upgradable: true } })),
  "Oil Can": card(0, choose(seq(mark("Oiled"), mark("Rust", { by: -1 })))),
  Salvage: card(0, choose({ kind: "Move", to: "hand" }, { in: "discard", count: 2, min: 0 })),
  Stow: card(0, choose({ kind: "Move", to: "held" }, { where: { is: "player" } })),
  Unstow: card(0, choose({ kind: "Move", to: "hand" }, { in: "held" }), { exhaust: true }),
  Valve: card(0, { kind: "Modal", labels: ["Vent", "Seal"], branches: [change("Air", 2), deal(1)] }),
  Flare: card(0, seq(change("light", 2), change("heat", 1), change("brace", 1))),
  Bulkhead: hazard(2, { marks: { Rust: 2 }, onCleared: { kind: "GainKeepsake", template: "Dynamo" } }),
  Eel: hazard(2, {
    keywords: ["Concealed:1"],
    onEndOfTurn: change("Pressure", 1),
    onDiscarded: { kind: "ForceDestroy", amount: 1 },
  }),
  Wreck: hazard(1, {
    onCleared: { kind: "OfferBoon", setId: "finds", offeredCount: 3, chooseCount: 1 },
    triggers: [{ on: "turnEnd", effect: { kind: "With", pick: "random", where: { is: "hazard" }, do: mark("Rust") } }],
  }),
  Mermaid: hazard(3, {
    flavour: "She holds out a hand, and it is not empty.",
    onEndOfTurn: {
      kind: "Modal",
      labels: ["Take the gift", "Swim away"],
      branches: [seq(damage(2), { kind: "GainKeepsake", template: "Lucky Coin" }), change("Air", -1)],
    },
  }),
  Kraken: hazard(7, {
    keepsProgress: true,
    intents: [
      damage({ kind: "Counter", name: "Noise", plus: 1 }),
      change("Air", -2),
      mark("Barnacle", { card: "self" }),
    ],
  }),
  Dynamo: keepsake("play", mark("Charge", { card: "self" }), {
    changes: [{ of: "hit", by: { ...marked("Charge"), per: 5 } }],
    flavour: "It hums when you work.",
  }),
  "Lucky Coin": keepsake("clear", change("Salvaged Scrap", 1)),
  "Spare Tank": keepsake("turnStart", change("Air", 1)),
  Growths: keepsake("actStart", {
    ...{ kind: "With", pick: "oldest", where: { is: "hazard" } },
    do: seq(...Object.keys(GROWTHS).map((name) => mark(name))),
  }),
};

const cards = {
  threat: "Kraken",
  cardTemplates,
  counters: {
    Air: { start: 5, max: 6, eachTurn: -1, icon: "drop", help: "At 0 you lose 1 HP a turn." },
    Noise: { max: 3, icon: "bell", help: "The Kraken hears it." },
    Pressure: { icon: "gear", help: "It only rises." },
    "Salvaged Scrap": { max: 50, help: "What you bring up." },
  },
  marks: MARKS,
  rules: {
    triggers: [
      { on: "turnEnd", when: { amount: { kind: "Counter", name: "Air" }, atMost: 0 }, effect: damage(1) },
      { on: "draw", where: { keyword: "Concealed" }, effect: mark("Alarm", { by: 2 }) },
      {
        on: "worldStart",
        effect: {
          kind: "Modal",
          labels: ["Dive light", "Dive heavy"],
          branches: [change("energy", 2), { kind: "GainKeepsake", template: "Spare Tank" }],
        },
      },
    ],
  },
  boonPools: { finds: ["Lucky Coin", "Growths", "Harpoon"] },
  starterDeck: copies({
    ...{ Wrench: 3, Harpoon: 1, "Deep Breath": 1, Whetstone: 1, "Oil Can": 1 },
    ...{ Salvage: 1, Stow: 1, Unstow: 1, Valve: 1, Flare: 1 },
  }),
};

export const BELL_FILES = templateFiles((data) => {
  const acts = [
    { Bulkhead: 2, Wreck: 2, Eel: 1, Mermaid: 1 },
    { Bulkhead: 2, Kraken: 1, Eel: 2 },
    { Kraken: 2, "The Walker": 1 },
  ];
  const deckComposition = { acts: acts.map((act, place) => ({ name: `Depth ${place + 1}`, cards: copies(act) })) };
  Object.assign(data, { cards: { worldId: data.cards.worldId, ...cards, deckComposition }, feats: [] });
  Object.assign(data.meta, { name: "The Diving Bell", help: ["Watch your Air."] });
});

const read = readPackage(BELL_FILES);
if (!read.value) throw new Error(linesOf(read).join("\n"));
export const BELL = read.value.entry;

/** A run of this world that has got to a position which is written out. */
export function bellAt(position, modifiers = DEFAULT_RUN_MODIFIERS) {
  const { id, meta, world } = BELL;
  const piles = { playerDraw: Array(6).fill("Wrench"), worldDraw: ["Bulkhead", "Wreck", "The Walker"] };
  const state = arrange(world, { ...piles, ...position }, "", modifiers);
  const info = { worldId: id, worldName: meta.name, seed: "test", depth: 0, unlocks: [] };
  return dealAt(world, info, state);
}
