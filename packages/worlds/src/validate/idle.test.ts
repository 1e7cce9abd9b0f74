import { expect, test } from "bun:test";
import { all, card, change, counter, effect, HEAL, hook, linesWith, rule, top, withOne } from "../../test/language.ts";

const add = (field, name, value) => (cards) => Object.assign(cards[field], { [name]: value });
const wet = add("marks", "Wet", { help: "Help." });
const wets = effect(withOne("choose", { kind: "AddMark", name: "Wet" }));
const charm = add("cardTemplates", "Charm", { kind: "keepsake" });
const gainCharm = { kind: "GainKeepsake", template: "Charm" };
const gauge = (trigger) => card("Gauge", { triggers: [{ effect: HEAL, ...trigger }] });
const by = (name, amount) => ({ kind: "Change", counter: name, by: amount });
const NEVER = "This trigger can never fire: ";

test.each([
  ['Nothing reads "Wet"', all(wet, wets)],
  ['Nothing puts "Wet" on a card', all(wet, effect(withOne("choose", { kind: "AddMark", name: "Wet", by: -1 })))],
  ['Nothing reads "Gold"', all(add("counters", "Gold", { help: "Help." }), effect(by("Gold", 1)))],
  ['"Charm" can never appear. Give it with GainKeepsake', charm],
  ['"Torch+" can never appear', card("Tinker", { effect: HEAL })],
  [
    'no card has an "upgrade"',
    all(card("Torch", { upgrade: undefined }), card("Tinker", { effect: withOne("choose", { kind: "Upgrade" }) })),
  ],
  ["nothing here snatches", effect(by("brace", 1))],
  ["costs Heat, and there is none", all(effect({ kind: "ThawCards", amount: 1, heatCost: 1 }), hook(by("heat", -1)))],
  [`${NEVER}no hazard has a "timer"`, rule({ on: "hatch" })],
  [`${NEVER}nothing raises "Air"`, gauge({ on: "rise", counter: "Air" })],
  [`${NEVER}nothing lowers "maxHp"`, rule({ on: "fall", counter: "maxHp" })],
  [`${NEVER}"turn" has no rise or fall. Use "turnStart"`, rule({ on: "rise", counter: "turn" })],
  [`${NEVER}as the world starts`, gauge({ on: "worldStart" })],
  [`${NEVER}"play" is never from "hook"`, rule({ on: "play", from: "hook" })],
  [`${NEVER}it is about a hazard, and "where" asks for another kind`, rule({ on: "clear", where: { is: "player" } })],
  [`${NEVER}it is about a player card, and "where" asks for this one`, gauge({ on: "play", where: { self: true } })],
  [`${NEVER}no player card of this world fits`, rule({ on: "play", where: { template: "Box" } })],
  [`${NEVER}"not" rules out`, rule({ on: "play", where: { frozen: true, not: { frozen: true } } })],
  [
    `${NEVER}the amount is at most 6, and so never 7`,
    rule({ on: "play", when: { amount: counter("Air"), atLeast: 7 } }),
  ],
  [
    `${NEVER}no amount is at least 3 and at most 2`,
    rule({
      on: "play",
      when: [
        { amount: counter("hp"), atLeast: 3 },
        { amount: counter("hp"), atMost: 2 },
      ],
    }),
  ],
  [
    "This change never applies: it is about a hazard",
    card("Tap", { changes: [{ of: "cost", where: { self: true }, by: -1 }] }),
  ],
  ["This With does nothing", effect(withOne("all", HEAL, { in: "discard", where: { is: "hazard" } }))],
  ["This Hit does nothing: only a hazard takes a hit", rule({ on: "play", effect: { kind: "Hit", amount: 1 } })],
  ["This Move does nothing: the hazard has left the game", rule({ on: "clear", effect: { kind: "Move", to: "top" } })],
  ['This Move does nothing: a hazard cannot move to "held"', hook({ kind: "Move", to: "held", card: "self" })],
  [
    `${NEVER}the run is lost as soon as HP is 0`,
    rule({ on: "fall", counter: "hp", when: { amount: counter("hp"), atMost: 0 } }),
  ],
  ['For its own, write "energyCost"', effect({ kind: "Heal", amount: { kind: "Stat", name: "cost" } })],
  ['only a player card has "frozen"', hook({ kind: "Heal", amount: { kind: "Stat", name: "frozen" } })],
  ['the card that was picked, use "Hit"', effect(withOne("choose", { kind: "DealProgress", base: 2 }))],
  ['can never be played: "Air" is at most 6', card("Tap", { pays: { Air: 7 } })],
  ["This never counts anything", effect({ kind: "Heal", amount: { kind: "Times", moment: "hatch" } })],
  ["(at cardTemplates.Torch.triggers[0])", card("Torch", { triggers: [{ on: "hatch", effect: HEAL }] })],
  [
    "(at cardTemplates.Torch.upgrade.triggers[0])",
    card("Torch", { upgrade: { triggers: [{ on: "hatch", effect: HEAL }] } }),
  ],
])("one warning: %s", (message, written) => {
  expect(linesWith(written)).toEqual([expect.stringMatching(new RegExp(`^warning: .*${RegExp.escape(message)}`))]);
});

test.each([
  ["a mark that a filter reads", all(wet, wets, change({ of: "hit", where: { mark: "Wet" }, by: 1 }))],
  ["a cost of all that a counter holds", card("Tap", { pays: { Air: 6 } })],
  ["a hazard that reads its own cost", hook({ kind: "Heal", amount: { kind: "Stat", name: "cost" } })],
  ["HP in fives, which can be 0", rule({ on: "play", when: { amount: { ...counter("hp"), per: 5 }, atMost: 0 } })],
  ["a counter that is only paid", top({ rules: undefined })],
  ["a keepsake from the world's rules", all(charm, rule({ on: "worldStart", effect: gainCharm }))],
  [
    "a keepsake from a mark",
    all(charm, (cards) => Object.assign(cards.marks.Rust, { triggers: [{ on: "play", effect: gainCharm }] })),
  ],
  ["a keepsake from an upgrade", all(charm, card("Torch", { upgrade: { effect: gainCharm } }))],
  ["a card that appears only upgraded", (cards) => cards.boonPools.tools.splice(0, 1, "Torch+")],
  ["Brace against a snatch by Change", all(effect({ kind: "Brace", amount: 1 }), hook(by("snatches", 1)))],
  ["Light by Change", all(top({ startLight: 0 }), effect(by("light", 2)))],
  ["a rise of what a count raises", all(rule({ on: "rise", counter: "maxHp" }), effect(by("maxHp", counter("Air"))))],
  [
    "a scaled count past its counter's max",
    rule({ on: "play", when: { amount: { ...counter("Air"), times: 2 }, atLeast: 7 } }),
  ],
])("no warning: %s", (_, written) => {
  expect(linesWith(written)).toEqual([]);
});
