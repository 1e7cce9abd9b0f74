import { expect, test } from "bun:test";
import { hazard, seq, tool, whiteout } from "../../test/worlds.ts";
import { cardsNamedBy, cardText, formatSections, glossaryOf, templateSchema } from "../index.ts";

const [HAZARD, SELF, THAT] = [{ is: "hazard" }, { self: true }, { kind: "That" }];
const cost = { kind: "Stat", name: "cost", of: "it" };
const mark = (name, more) => ({ kind: "Mark", name, ...more });
const counter = (name, more) => ({ kind: "Counter", name, ...more });
const times = (moment, bounds) => ({ amount: { kind: "Times", moment }, ...bounds });
const deal = (base) => ({ kind: "DealProgress", base });
const hit = (amount) => ({ kind: "Hit", amount });
const hurt = (amount) => ({ kind: "Damage", amount });
const put = (name, by, more) => ({ kind: "AddMark", name, by, ...more });
const aim = (each, more) => ({ kind: "With", pick: "choose", where: HAZARD, do: each, ...more });
const either = (...branches) => ({ kind: "Modal", branches });
const when = (condition, then, otherwise) => ({ kind: "If", when: condition, then, else: otherwise });
const create = (template, count) => ({ kind: "Create", template, count });
const [DRAW, GAIN, VANISH] = [
  { kind: "Draw", player: 1 },
  { kind: "GainKeepsake", template: "Power" },
  { kind: "DestroySelf" },
];
const trigger = (fields) => ({ kind: "keepsake", triggers: [{ effect: DRAW, ...fields }] });
const eitherWayOut = (fields) => ({
  kind: "keepsake",
  triggers: ["clear", "discard"].map((on) => ({ on, effect: DRAW, ...fields })),
});
const change = (fields, ...triggers) => ({ kind: "keepsake", changes: [fields], triggers });

function worldOf(Probe, Power = trigger({ on: "clear" })) {
  const marks = {
    Crack: { help: "Weak.", changes: [{ of: "cost", where: SELF, by: mark("Crack", { times: -1 }) }] },
    Doze: { help: "Asleep.", eachTurn: -1, changes: [{ forbids: "hooks", where: SELF }] },
    Poison: { help: "Sick." },
    Ink: { help: "Wet.", triggers: [{ on: "turnEnd", effect: aim(put("Ink", mark("Ink")), { pick: "oldest" }) }] },
    Reel: { help: "Hit.", eachTurn: -99 },
  };
  const rules = { triggers: [{ on: "hit", effect: put("Reel", THAT) }] };
  const own = { Probe: templateSchema.parse(Probe), Power: templateSchema.parse(Power) };
  return { ...whiteout, marks, rules, templates: { ...whiteout.templates, ...own } };
}
const textOf = (...templates) => formatSections(cardText(worldOf(...templates), "Probe")).join(" ");

test.each([
  ["Deal 1, 2 or 3 Progress.", either(deal(1), deal(2), deal(3))],
  [
    "Either: Deal 1 Progress. Or: Deal 2 Progress. +1 against Slow.",
    either(deal(1), { ...deal(2), bonus: { tag: "Slow", amount: 1 } }),
  ],
  [
    "Deal 1 Progress, or 4 if you have cleared a hazard this turn.",
    when(times("clear", { atLeast: 1 }), deal(4), deal(1)),
  ],
  [
    "Deal 3 Progress to a hazard, or 6 if its cost is 5 or more.",
    aim(when({ amount: cost, atLeast: 5 }, hit(6), hit(3))),
  ],
  ["Choose a hazard, and deal it Progress equal to its cost.", aim(hit(cost))],
  ["Choose a hazard, and draw 1 per point of its cost.", aim({ ...DRAW, player: cost })],
  ["Deal 2 Progress to the cheapest hazard.", aim(hit(2), { pick: "highest", by: { ...cost, times: -1 } })],
  ["Deal 1 Progress, +1 per Energy left, up to 4 in all.", deal(counter("energy", { plus: 1, max: 4 }))],
  ["Set your Energy to 3.", { kind: "Change", counter: "energy", by: counter("energy", { times: -1, plus: 3 }) }],
  ["Double your Heat.", { kind: "Change", counter: "heat", by: counter("heat") }],
  ["Lose half your Heat.", { kind: "Change", counter: "heat", by: { ...counter("heat"), per: 2, times: -1 } }],
  ["Put 3 Crack on a hazard (it costs 3 less).", aim(put("Crack", 3))],
  ["Put 2 Doze on a hazard (it is silenced for 2 turns).", aim(put("Doze", 2))],
  ["Choose a hazard, and double the Poison on it.", aim(put("Poison", mark("Poison", { of: "it" })))],
  ["Put 1 Poison on a hazard per Poison on this card.", aim(put("Poison", mark("Poison")))],
  ["Put 3 Dash in hand.", create("Dash", 3)],
  ["Copy each Dash in hand.", create("Dash", { kind: "Cards", where: { template: "Dash" } })],
])("a card reads: %s", (text, effect) => expect(textOf(tool(effect))).toBe(text));

test.each([
  ["For the rest of this world, when you clear a hazard, draw 1. Now lose 1 HP.", trigger({ on: "clear" })],
  ["Each later turn in this world, draw 1. Now lose 1 HP.", trigger({ on: "turnStart" })],
  ["This turn, you lose no HP. Lose 1 HP.", change({ of: "hpLoss", max: 0 }, { on: "turnEnd", effect: VANISH })],
  ["Double your next hit. Lose 1 HP.", change({ of: "hit", times: 2 }, { on: "hit", early: true, effect: VANISH })],
  [
    "Your next hit deals 2 more Progress. Lose 1 HP.",
    change({ of: "hit", by: 2 }, { on: "hit", early: true, effect: VANISH }),
  ],
  ["Gain Power. Lose 1 HP.", change({ of: "hit", by: 1 }, { on: "clear", effect: DRAW })],
  ["Gain Power. Lose 1 HP.", trigger({ on: "clear", effect: put("Poison", 1, { card: "self" }) })],
])("a card that leaves a power reads: %s", (text, power) => {
  expect(textOf(tool(seq(GAIN, hurt(1))), power)).toBe(text);
  expect(cardsNamedBy(worldOf(tool(GAIN), power), "Probe")).toEqual(["Power"]);
});

test.each([
  ["Every third turn, draw 1.", trigger({ on: "turnStart", every: 3 })],
  ["At the end of every 21st turn, draw 1.", trigger({ on: "turnEnd", every: 21 })],
  [
    "Every second time you clear a hazard exactly, draw 1.",
    trigger({ on: "clear", every: 2, when: { amount: THAT, atMost: 0 } }),
  ],
  [
    "When you play your fifth card in a turn, draw 1.",
    trigger({ on: "play", limit: { turn: 1 }, when: times("play", { atLeast: 5 }) }),
  ],
  [
    "When you play a card, if you have played 5 or more cards this turn, draw 1.",
    trigger({ on: "play", when: times("play", { atLeast: 5 }) }),
  ],
  ["When you play a card for 2 or more Energy, draw 1.", trigger({ on: "play", when: { amount: THAT, atLeast: 2 } })],
  [
    "When your HP falls to 3 or less, draw 1.",
    trigger({ on: "fall", counter: "hp", when: { amount: counter("hp"), atMost: 3 } }),
  ],
  ["When you clear or discard a hazard, draw 1.", eitherWayOut({})],
  [
    "Once a turn, when you clear a hazard, draw 1. Once a turn, when you discard a hazard, draw 1.",
    eitherWayOut({ limit: { turn: 1 } }),
  ],
  ["When you spend a discard on a hazard, draw 1.", trigger({ on: "discard", from: "discard" })],
  [
    "When you clear a hazard with Progress to spare, deal that much Progress.",
    trigger({ on: "clear", when: { amount: THAT, atLeast: 1 }, effect: deal(THAT) }),
  ],
  ["Your first hit each turn deals 1 more Progress.", change({ of: "hit", by: 1, when: times("hit", { atMost: 0 }) })],
  [
    "On your first discard each turn, you lose 1 less HP.",
    change({ of: "hpLoss", from: "discard", by: -1, when: times("discard", { atMost: 1 }) }),
  ],
  ["Your cards draw at most 2 cards.", change({ of: "draw", from: "card", max: 2 })],
  ["When you lose Heat to your own cards, draw 1.", trigger({ on: "fall", counter: "heat", from: "card" })],
  ["When a hazard would have you draw hazards, draw 1 more hazard.", change({ of: "hazardDraw", from: "hook", by: 1 })],
  ["Each Door costs 1 more.", change({ of: "cost", where: { template: "Door" }, by: 1 })],
  [
    "This card costs 1 more, while it has Poison.",
    hazard(2, { changes: [{ of: "cost", where: SELF, by: 1, when: { amount: mark("Poison"), atLeast: 1 } }] }),
  ],
  ["Leaves when its Timer runs out.", hazard(2, { timer: 2, onHatch: { kind: "None" } })],
  ["Cleared: Door takes its place.", hazard(2, { onCleared: create("Door") })],
  ["Cleared: Gain Power.", hazard(2, { onCleared: GAIN })],
  [
    "Intent: Lose 4 HP unless it took 8 or more Progress this turn.",
    hazard(9, { intents: [when({ amount: mark("Reel"), atMost: 7 }, hurt(4))] }),
  ],
  [
    "Intent: Lose 4 HP unless it has 8 or more Poison.",
    hazard(9, { intents: [when({ amount: mark("Poison"), atMost: 7 }, hurt(4))] }),
  ],
])("a keepsake or a hazard reads: %s", (text, template) => expect(textOf(template)).toBe(text));

test("an aimed hit is explained where it is spoken of", () => {
  const words = glossaryOf(worldOf(change({ of: "hit", from: "card", by: 1 })), "Probe").map(([word]) => word);
  expect(words).toEqual(["Keepsake", "Progress", "Aimed", "Sweep"]);
});

test("a mark that puts as much of itself on another card is copied", () => {
  const words = Object.fromEntries(glossaryOf(worldOf(hazard(2, { marks: { Ink: 1 } })), "Probe"));
  expect(words.Ink).toBe("Wet. At the end of your turn, copy its Ink onto the oldest hazard.");
});
