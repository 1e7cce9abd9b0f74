import { expect, test } from "bun:test";
import { all, card, change, counter, effect, HEAL, hook, linesWith, rule, withOne } from "../../test/language.ts";

const [HIT, THAT, DESTROY] = [{ kind: "Hit", amount: 1 }, { kind: "That" }, { kind: "Move", to: "destroyed" }];
const heal = (amount) => ({ kind: "Heal", amount });
const become = (template, more) => ({ kind: "Become", template, ...more });
const eel = (fields) => card("Eel", fields);
const fixed = (...more) => all(eel({ canExile: false }), ...more);
const rust = (fields) => (cards) => Object.assign(cards.marks.Rust, fields);
const declare = (field, name, more) => (cards) => Object.assign(cards[field], { [name]: { help: "Help.", ...more } });
const nested = (depth) =>
  depth === 0 ? 1 : { kind: "Cards", where: { when: { amount: nested(depth - 1), atLeast: 1 } } };
const second = (on, more) => ({ on, every: 2, effect: HEAL, ...more });
const TAP = "cardTemplates.Tap.effect";
const [RULE, CHANGE] = ["rules.triggers[0]", "rules.changes[0]"];

test("a world that uses the whole language has no problem", () => {
  expect(linesWith(() => {})).toEqual([]);
});

test.each([
  [
    'no "it" here: a card\'s effect starts with none. To name a card, pick one with "With", or write "card"',
    TAP,
    effect(HIT),
  ],
  ['no "it" here: a hook', "cardTemplates.Box.onEndOfTurn.card", hook({ kind: "AddMark", name: "Rust", card: "it" })],
  ['no "it" here: "turnStart" is about no card', `${RULE}.effect`, rule({ on: "turnStart", effect: DESTROY })],
  ['write "of": "self"', `${TAP}.amount.of`, effect(heal({ kind: "Stat", name: "cost", of: "it" }))],
  ['no "it"', `${TAP}.where.beside`, effect(withOne("all", HIT, { where: { beside: "it" } }))],
  [
    'a change of "draw" is about no card',
    `${CHANGE}.by.of`,
    change({ of: "draw", by: { kind: "Mark", name: "Rust", of: "it" } }),
  ],
  ["only a card or a keepsake can show its count", `${RULE}.every`, rule({ on: "hit", every: 2 })],
  ["only a card or a keepsake", "marks.Rust.triggers[0].every", rust({ triggers: [second("hit")] })],
  [
    "shows only one count",
    "cardTemplates.Box.triggers[1].every",
    card("Box", { triggers: [second("hit"), second("play")] }),
  ],
  [
    'its own "play" never adds up',
    "cardTemplates.Tap.triggers[0].every",
    card("Tap", { triggers: [second("play", { where: { self: true } })] }),
  ],
  ['"Count" is the mark that "every" keeps', "marks.count", declare("marks", "count")],
  ["can only be read", `${TAP}.name`, effect({ kind: "AddMark", name: "Count", card: "self" })],
  ['no "self"', `${RULE}.effect.card`, rule({ on: "hit", effect: { ...HIT, card: "self" } })],
  ['no "self"', `${RULE}.where.self`, rule({ on: "hit", where: { self: true } })],
  [
    'which a missing "of" means. Write "of": "it"',
    `${RULE}.effect.amount`,
    rule({ on: "hit", effect: heal({ kind: "Stat", name: "cost" }) }),
  ],
  ['no "That" here: "draw" has no number', `${RULE}.effect.amount`, rule({ on: "draw", effect: heal(THAT) })],
  ['no "That" here: a hook', "cardTemplates.Box.onEndOfTurn.amount", hook(heal(THAT))],
  ['no "That" here: a change', `${CHANGE}.by`, change({ of: "hit", by: THAT })],
  ['Unknown counter "Aire". Did you mean "Air"?', `${TAP}.amount.name`, effect(heal(counter("Aire")))],
  [
    'Unknown counter "Gold". Declare it in "counters"',
    "cardTemplates.Tap.pays.Gold",
    card("Tap", { pays: { Gold: 1 } }),
  ],
  ['Unknown mark "Rsut". Did you mean "Rust"?', "cardTemplates.Box.marks.Rsut", card("Box", { marks: { Rsut: 1 } })],
  [
    'Unknown mark "Wet". Declare it in "marks"',
    `${RULE}.where.not.mark`,
    rule({ on: "hit", where: { not: { mark: "Wet" } } }),
  ],
  ['"turn" can be read, but not changed', `${TAP}.counter`, effect({ kind: "Change", counter: "turn", by: 1 })],
  ["not changed or paid", "cardTemplates.Tap.pays.act", card("Tap", { pays: { act: 1 } })],
  ['"heat" is a counter of the game\'s own', "counters.Heat", declare("counters", "Heat")],
  ['"light" is a counter of the game\'s own', "marks.Light", declare("marks", "Light")],
  ["differ only in letter case", "marks.RUST", declare("marks", "RUST")],
  ["use at most 16 characters", "marks.AVeryLongNameIndeed", declare("marks", "AVeryLongNameIndeed")],
  ["at most 4 counters, not 5", "counters", all(...[..."abcd"].map((name) => declare("counters", name)))],
  ["starts at 7, above its max of 6", "counters.Air.start", declare("counters", "Air", { start: 7, max: 6 })],
  ['Only "rise" and "fall" have a "counter"', `${RULE}.counter`, rule({ on: "play", counter: "Air" })],
  ['"turnEnd" is about none. Use "when"', `${RULE}.where`, rule({ on: "turnEnd", where: { is: "hazard" } })],
  ['"rise" is about none', `${TAP}.amount.where`, effect(heal({ kind: "Times", moment: "rise", where: {} }))],
  ['a change of "handSize" is about none', `${CHANGE}.where`, change({ of: "handSize", by: 1, where: {} })],
  ['A change needs "of"', CHANGE, change({ by: 1 })],
  ["and not both", `${CHANGE}.forbids`, change({ of: "cost", forbids: "play", by: 1 })],
  ['Add "by", "times" or "max"', CHANGE, change({ of: "cost" })],
  ['Remove "times"', `${CHANGE}.times`, change({ forbids: "play", times: 2 })],
  [
    "an early trigger cannot wait",
    `${RULE}.effect.kind`,
    rule({ on: "play", early: true, effect: withOne("choose", HIT) }),
  ],
  [
    "OfferBoon offers only player cards and keepsakes",
    "boonPools.tools[3]",
    (cards) => cards.boonPools.tools.push("Box"),
  ],
  ["The Walker comes once", "boonPools.tools[3]", (cards) => cards.boonPools.tools.push("The Walker")],
  [
    'Did you mean "Gauge"?',
    "boonPools.tools[3].template",
    (cards) => cards.boonPools.tools.push({ template: "Guage", weight: 1 }),
  ],
  [
    "0 is too small",
    "boonPools.tools[3].weight",
    (cards) => cards.boonPools.tools.push({ template: "Tap", weight: 0 }),
  ],
  ["5 is not text in quotes or an object", "boonPools.tools[3]", (cards) => cards.boonPools.tools.push(5)],
  [
    "is the name of an upgrade",
    'cardTemplates["Torch+"]',
    (cards) => Object.assign(cards.cardTemplates, { "Torch+": { kind: "player" } }),
  ],
  ['"Tap" has no "upgrade"', `${TAP}.template`, effect({ kind: "GainCard", template: "Tap+" })],
  [
    "Shorten the card's name",
    `cardTemplates.${"x".repeat(40)}.upgrade`,
    (cards) => Object.assign(cards.cardTemplates, { ["x".repeat(40)]: { kind: "player", upgrade: {} } }),
  ],
  ["The Walker comes once", `${TAP}.do.template`, effect(withOne("choose", become("The Walker")))],
  ["no card can become one. Use GainKeepsake", `${TAP}.do.template`, effect(withOne("choose", become("Gauge")))],
  [
    "only a card in hand can become one",
    `${TAP}.do.template`,
    effect(withOne("all", become("Box"), { in: "discard" })),
  ],
  [
    "only another keepsake",
    "cardTemplates.Gauge.triggers[0].effect.template",
    card("Gauge", { triggers: [{ on: "play", effect: become("Tap", { card: "self" }) }] }),
  ],
  ["cannot have triggers", "cardTemplates.Eel.triggers", eel({ triggers: [{ on: "play", effect: HEAL }] })],
  ["cannot have changes", "cardTemplates.Eel.changes", eel({ changes: [{ of: "draw", by: 1 }] })],
  ["cannot have marks", "cardTemplates.Eel.marks", eel({ marks: { Rust: 1 } })],
  ["cannot have an upgrade", "cardTemplates.Eel.upgrade", eel({ upgrade: { cost: 3 } })],
  [
    "the question would give",
    "cardTemplates.Eel.intents[0].kind",
    eel({ intents: [{ kind: "Modal", branches: [HEAL] }] }),
  ],
  ["the question would give", "cardTemplates.Eel.onCleared.kind", eel({ onCleared: withOne("choose", HIT) })],
  ['no "it"', "cardTemplates.Torch.upgrade.effect", card("Torch", { upgrade: { effect: HIT } })],
  ['no "it"', "cardTemplates.Torch.effect", card("Torch", { effect: HIT })],
  [
    'Did you mean "Tap"?',
    "cardTemplates.Torch.upgrade.effect.template",
    card("Torch", { upgrade: { effect: { kind: "GainCard", template: "Tapp" } } }),
  ],
  ["cannot have marks", "cardTemplates.Leak.upgrade", card("Leak", { upgrade: { keywords: ["Concealed:1"] } })],
  ['"Air" is not a number or a count, such as {"kind"', `${TAP}.amount`, effect(heal("Air"))],
  ["Remove the quotes", `${TAP}.amount`, effect(heal("3"))],
  ["1.5 is not a whole number", `${TAP}.amount`, effect(heal(1.5))],
  ["100 is too large: use at most 99", `${TAP}.amount`, effect(heal(100))],
  ['Missing field "amount"', `${TAP}.amount`, effect({ kind: "Heal" })],
  ['Unknown kind "Card". Did you mean "Cards"?', `${TAP}.amount.kind`, effect(heal({ kind: "Card" }))],
  [
    'Unknown word "discards". Did you mean "discard"?',
    `${TAP}.amount.in`,
    effect(heal({ kind: "Cards", in: "discards" })),
  ],
  ['Missing field "name"', `${TAP}.amount.name`, effect(heal({ kind: "Counter" }))],
  ['"all" is not a number or "X"', "cardTemplates.Tap.energyCost", card("Tap", { energyCost: "all" })],
  ["true is not a condition, such as", `${RULE}.when`, rule({ on: "play", when: true })],
  ['needs "atLeast" or "atMost"', `${RULE}.when[0].atLeast`, rule({ on: "play", when: [{ amount: THAT }] })],
  ['Did you mean "atLeast"?', `${RULE}.when.atLest`, rule({ on: "play", when: { amount: THAT, atLest: 1 } })],
  ['Did you mean "turnEnd"?', `${RULE}.on`, rule({ on: "endOfTurn" })],
  ["actStart, turnStart, turnEnd", `${RULE}.on`, rule({ on: "midnight" })],
  ['Did you mean "destroyed"?', `${TAP}.do.to`, effect(withOne("all", { kind: "Move", to: "exhaust" }))],
  ['Did you mean "destroy"?', `${RULE}.on`, rule({ on: "exhaust" })],
  ['Did you mean "when"?', `${RULE}.if`, rule({ on: "play", if: { amount: 1, atLeast: 1 } })],
  ['an X cost is {"kind": "That"}', `${TAP}.amount`, effect(heal("X"))],
  ['Write {"turn": 2} or {"world": 2}', `${RULE}.limit`, rule({ on: "play", limit: 2 })],
  ['write {"kind": "Sequence"', TAP, effect([HEAL, HEAL])],
  ["Say which effect or count this is", `${TAP}.amount.kind`, effect(heal({ counter: "Air" }))],
  ['Missing field "on"', `${RULE}.on`, rule({})],
  ['Did you mean "card"?', `${TAP}.crad`, effect({ kind: "Upgrade", crad: "self" })],
  ['Did you mean "of"?', `${CHANGE}.off`, change({ off: "cost", by: 1 })],
  ['A filter calls it "hazard"', `${RULE}.where.is`, rule({ on: "draw", where: { is: "world" } })],
  ['Only "choose" has a "min"', `${TAP}.min`, effect(withOne("all", HIT, { min: 1 }))],
  ["nest at most 4 deep", `${TAP}.amount${".where.when.amount".repeat(4)}.where`, effect(heal(nested(5)))],
  [
    "at most 200 counts and filters",
    `${TAP}.steps[66].amount.where.not`,
    effect({ kind: "Sequence", steps: Array(70).fill(heal({ kind: "Cards", where: { not: { self: true } } })) }),
  ],
  [
    "own rules hold at most 100 effects",
    "rules",
    rule({ on: "play", effect: { kind: "Sequence", steps: Array(100).fill(HEAL) } }),
  ],
])("one mistake is one error: %s, at %s", (message, place, mistake) => {
  const errors = linesWith(mistake).filter((line) => line.startsWith("error"));
  expect(errors).toEqual([expect.stringContaining(message)]);
  expect(errors[0]).toEndWith(`(at ${place})`);
});

test.each([
  ["a choice in a hook", hook({ kind: "Modal", branches: [HEAL, HEAL] })],
  [
    "`it` in a filter's condition",
    effect(heal({ kind: "Cards", where: { when: { amount: { kind: "Stat", name: "cost", of: "it" }, atLeast: 2 } } })),
  ],
  ["`it` in what `highest` goes by", effect(withOne("highest", HIT, { by: { kind: "Stat", name: "cost", of: "it" } }))],
  ["an outer `it` in an inner pick", effect(withOne("choose", withOne("all", HIT, { where: { beside: "it" } })))],
  ["`it` in a change of a card", change({ of: "hit", by: { kind: "Stat", name: "progress", of: "it" } })],
  ["an early pick that does not ask", rule({ on: "play", early: true, effect: withOne("random", HIT) })],
  [
    "a pool of hazards for Create",
    all((cards) => Object.assign(cards.boonPools, { foes: ["Box"] }), effect({ kind: "Create", pool: "foes" })),
  ],
  [
    "an offer and a random pick in a concealed hook",
    eel({
      onCleared: { kind: "OfferBoon", setId: "tools", offeredCount: 1, chooseCount: 1 },
      intents: [withOne("random", HIT)],
    }),
  ],
  ["a Fixed concealed hazard in a world whose cards move hazards", fixed(effect(withOne("random", DESTROY)))],
  [
    "a Fixed concealed hazard that nothing else can move",
    fixed(
      eel({ onEndOfTurn: { ...DESTROY, card: "self" } }),
      effect(withOne("choose", DESTROY)),
      hook(withOne("all", DESTROY, { where: { is: "player" } })),
    ),
  ],
  [
    "a recalled card that becomes a hazard",
    effect(
      withOne("all", { kind: "Sequence", steps: [{ kind: "Move", to: "hand" }, become("Box")] }, { in: "discard" }),
    ),
  ],
  [
    "a card that is only named like an upgrade",
    (cards) =>
      Object.assign(cards, { cardTemplates: { ...cards.cardTemplates, "Tap+": { kind: "player" } } }).starterDeck.push({
        templateId: "Tap+",
        count: 1,
      }),
  ],
  ["counts at the limit of nesting", effect(heal(nested(4)))],
  ["heat and Spore, with no `borrows`", card("Tap", { keywords: ["Spore"], effect: { kind: "GainHeat", amount: 1 } })],
])("valid: %s", (_, written) => {
  expect(linesWith(written)).toEqual([]);
});
