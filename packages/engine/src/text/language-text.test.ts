import { expect, test } from "bun:test";
import { act, END_TURN, play } from "../../test/play.ts";
import { hazard, seq, tool, whiteout } from "../../test/worlds.ts";
import {
  arrange,
  branchText,
  choicePrompt,
  effectText,
  formatCard,
  formatLine,
  formatSections,
  glossaryOf,
  joinLines,
  liveFace,
  narrate,
  playerView,
  powersText,
  preview,
  previewText,
  templateSchema,
  worldGlossary,
} from "../index.ts";

const ODD = "$& #~";
const declared = {
  ...whiteout,
  tags: ["Timer Bomb", "Progress", "other"],
  counters: {
    Air: { help: "Breathe.", start: 3 },
    [ODD]: { help: "Odd.", icon: "timer" },
    constructor: { help: "Built." },
  },
  marks: { Rust: { help: "Flakes." }, toString: { help: "Strung.", icon: "freeze" } },
};
const worldOf = (templates) => ({
  ...declared,
  templates: {
    ...whiteout.templates,
    ...Object.fromEntries(Object.entries(templates).map(([id, each]) => [id, templateSchema.parse(each)])),
  },
});

const [HAZARD, SELF, THAT] = [{ is: "hazard" }, { self: true }, { kind: "That" }];
const counter = (name, more) => ({ kind: "Counter", name, ...more });
const cards = (where, more) => ({ kind: "Cards", where, ...more });
const times = (moment, more) => ({ kind: "Times", moment, ...more });
const cost = { kind: "Stat", name: "cost", of: "it" };
const deal = (base, more) => ({ kind: "DealProgress", base, ...more });
const hurt = (amount) => ({ kind: "Damage", amount });
const pick = (how, each, more) => ({ kind: "With", pick: how, ...more, do: each });
const move = (to) => ({ kind: "Move", to });
const when = (condition, then, more) => ({ kind: "If", when: condition, then, ...more });
const [DRAW, HIT] = [
  { kind: "Draw", player: 1 },
  { kind: "Hit", amount: 2 },
];
const BREATHLESS = { amount: counter("Air"), atMost: 0 };

test.each([
  ["Deal 2 Progress, +1 per hazard in hand.", deal(cards(HAZARD, { plus: 2 }))],
  ["Deal 6 Progress, −1 per hazard in hand.", deal(cards(HAZARD, { plus: 6, times: -1 }))],
  [
    "Deal 1 Progress per 3 cards in your discard pile, up to 4.",
    deal(cards(undefined, { in: "discard", per: 3, max: 4 })),
  ],
  ["Deal 1 Progress per destroyed card.", deal(cards(undefined, { in: "destroyed" }))],
  ["Deal 1 Progress per other card played this turn.", deal(times("play", { where: { self: false } }))],
  [
    "Deal 1 Progress per time this card was played in this world.",
    deal(times("play", { where: SELF, since: "world" })),
  ],
  ["Lose 1 HP per hit this turn.", hurt(times("hit"))],
  ["Lose 1 Air per hazard in hand.", { kind: "Change", counter: "Air", by: cards(HAZARD, { times: -1 }) }],
  [
    "Deal N Progress (+2 against Slow), where N is your Air.",
    deal(counter("Air"), { bonus: { tag: "Slow", amount: 2 } }),
  ],
  ["If you have no Air, lose 1 HP, then draw 1.", when(BREATHLESS, seq(hurt(1), DRAW))],
  ["If you have no Air, lose 1 HP. Draw 1.", seq(when(BREATHLESS, hurt(1)), DRAW)],
  ["If you have played 3 or more cards this turn, draw 1.", when({ amount: times("play"), atLeast: 3 }, DRAW)],
  [
    "If you have a Slow hazard in hand, draw 1.",
    when({ amount: cards({ ...HAZARD, keyword: "Slow" }), atLeast: 1 }, DRAW),
  ],
  [
    "If it is turn 5 or later and you have no Air, draw 1.",
    when([{ amount: counter("turn"), atLeast: 5 }, BREATHLESS], DRAW),
  ],
  ["Deal 2 Progress to a random hazard.", pick("random", HIT, { where: HAZARD })],
  ["Deal 2 Progress to a random card or hazard in hand.", pick("random", HIT)],
  ["Deal 2 Progress to the costliest hazard.", pick("highest", HIT, { where: HAZARD, by: cost })],
  [
    "Deal 2 Progress to the hazard with the most Rust.",
    pick("highest", HIT, { where: HAZARD, by: { kind: "Mark", name: "Rust", of: "it" } }),
  ],
  ["Deal 2 Progress to each hazard without Rust.", pick("all", HIT, { where: { not: { mark: "Rust" } } })],
  [
    "Deal 2 Progress to N random hazards, where N is your Air.",
    pick("random", HIT, { where: HAZARD, count: counter("Air") }),
  ],
  [
    "Destroy a hazard of cost 3 or less.",
    pick("choose", move("destroyed"), { where: { ...HAZARD, when: { amount: cost, atMost: 3 } } }),
  ],
  [
    "Choose up to 2 cards from your draw pile, and put them on top of your deck.",
    pick("choose", move("top"), { in: "draw", count: 2, min: 0 }),
  ],
  [
    "Deal N Progress to the hazard with the highest timer, where N is your Air.",
    pick("highest", { kind: "Hit", amount: counter("Air") }, { where: HAZARD, by: { ...cost, name: "timer" } }),
  ],
  ["Put each set-aside card in hand.", pick("all", move("hand"), { in: "held" })],
  [
    "Discard a hazard, then lose HP equal to its cost.",
    pick("choose", seq(move("discard"), hurt(cost)), { where: HAZARD }),
  ],
  ["For each hazard, lose 1 HP.", pick("all", hurt(1), { where: HAZARD })],
  ["Either lose 1 HP, or draw 1. Lose 2 HP.", seq({ kind: "Modal", branches: [hurt(1), DRAW] }, hurt(2))],
  ["Deal 2 Progress to an other hazard.", pick("choose", HIT, { where: { ...HAZARD, keyword: "other" } })],
])("an effect reads: %s", (text, effect) => {
  expect(formatLine(joinLines(effectText(declared, effect), " "))).toBe(text);
});

test.each([
  [
    "Twice in each world, when you lose HP to a hazard, draw 1.",
    { on: "fall", counter: "hp", from: "hook", limit: { world: 2 } },
  ],
  [
    "When you hit a Slow hazard for 3 or more, draw 1.",
    { on: "hit", where: { keyword: "Slow" }, when: { amount: THAT, atLeast: 3 } },
  ],
  ["When you play another card, draw 1.", { on: "play", where: { self: false } }],
  ["When this card is destroyed, draw 1.", { on: "destroy", where: SELF }],
  [
    "When this card is destroyed, put it on top of your deck.",
    { on: "destroy", where: SELF, effect: { ...move("top"), card: "self" } },
  ],
  ["When you clear a hazard with a sweep, draw 1.", { on: "clear", from: "sweep" }],
  ["When you clear a hazard, deal 1 Progress per Progress to spare.", { on: "clear", effect: deal(THAT) }],
  [
    "At the end of your turn, (if you have no Air, lose 1 HP), then draw 1.",
    { on: "turnEnd", effect: seq(when(BREATHLESS, hurt(1)), DRAW) },
  ],
  [`When you gain ${ODD}, lose that much HP.`, { on: "rise", counter: ODD, effect: hurt(THAT) }],
  [
    `As an act opens, lose 1 HP per time ${ODD} fell this turn.`,
    { on: "actStart", effect: hurt(times("fall", { counter: ODD })) },
  ],
  ["When you lose constructor, draw 1.", { on: "fall", counter: "constructor" }],
])("a trigger reads: %s", (text, trigger) => {
  expect(powersText(declared, { triggers: [{ effect: DRAW, ...trigger }] }).map(formatLine)).toEqual([text]);
});

test.each([
  ["While you have no Air, hazards cost 1 more.", { of: "cost", by: 1, when: BREATHLESS }],
  [
    "This card costs 1 less Energy per hazard in hand.",
    { of: "energyCost", where: SELF, by: cards(HAZARD, { times: -1 }) },
  ],
  [
    "Your cards' aimed hits on Slow hazards deal 1 more Progress.",
    { of: "hit", by: 1, from: "card", where: { keyword: "Slow" } },
  ],
  ["Hits on this card deal at most 1 Progress.", { of: "hit", max: 1, where: SELF }],
  ["When you would lose HP to a discard, lose 1 less HP.", { of: "hpLoss", by: -1, from: "discard" }],
  ["When you would draw cards, draw 1 more card.", { of: "draw", by: 1 }],
  ["Your hand refills to 5 cards.", { of: "handSize", by: -1 }],
  ["Hazards with Rust keep all Progress between turns.", { of: "keptProgress", by: 99, where: { mark: "Rust" } }],
  ["Hazards beside this card are silenced.", { forbids: "hooks", where: { beside: "self" } }],
  ["While you have no Air, cards cannot be played.", { forbids: "play", when: BREATHLESS }],
])("a change reads: %s", (text, change) => {
  expect(powersText(declared, { changes: [change] }).map(formatLine)).toEqual([text]);
});

test.each([
  ["Choose a card from your discard pile to take", pick("choose", move("hand"), { in: "discard" })],
  ["Choose a hazard: put 1 Rust on it", pick("choose", { kind: "AddMark", name: "Rust" }, { where: HAZARD })],
  ["Choose up to 2 hazards to hit", pick("choose", HIT, { where: HAZARD, count: 3, min: 0 })],
  ["Choose 1 card to destroy", { kind: "DestroyCardInHand", min: 1, max: counter("Air") }],
])("a prompt reads: %s", (text, effect) => {
  const world = worldOf({ Probe: tool(effect) });
  const start = arrange(world, { hand: ["Probe", "Door", "Door", "Dash"], playerDiscard: ["Dash"] });
  expect(formatLine(choicePrompt(world, act(world, start, play("Probe")).state.choice))).toBe(text);
});

test("a trigger's question names its card, and gives That as a number", () => {
  const effect = {
    kind: "Modal",
    labels: ["Bleed", "Mark"],
    branches: [hurt(THAT), { kind: "AddMark", name: "Rust" }],
  };
  const world = worldOf({
    Broom: tool({ kind: "DealProgressAll", base: 3 }),
    Gong: { kind: "keepsake", triggers: [{ on: "hit", effect }] },
  });
  const { choice } = act(world, arrange(world, { keepsakes: ["Gong"], hand: ["Door", "Broom"] }), play("Broom")).state;
  expect(choice.options.map((branch) => formatLine(branchText(world, choice, branch)))).toEqual([
    "Bleed: Lose 3 HP.",
    "Mark: Put 1 Rust on Door.",
  ]);
});

test("a tag that stands alone is given a noun", () => {
  const on = (keyword) => ({ kind: "keepsake", triggers: [{ on: "draw", where: { keyword }, effect: deal(1) }] });
  const world = worldOf({ Lamp: on("Concealed"), Spur: on("Slow") });
  expect(["Lamp", "Spur"].map((id) => formatCard(world, id).match(/draw (.*?),/)[1])).toEqual([
    "a Concealed hazard",
    "a Slow card",
  ]);
});

test("the forecast and the log tell of a trigger", () => {
  const rusts = pick("all", { kind: "AddMark", name: "Rust", by: 2 }, { where: HAZARD });
  const effect = seq(rusts, { kind: "Change", counter: "Air", by: -1 });
  const world = worldOf({ Leak: { kind: "keepsake", triggers: [{ on: "turnEnd", effect }] } });
  const start = arrange(world, { keepsakes: ["Leak"], hand: ["Powder Drift", "Dash"], worldDraw: ["The Walker"] });
  expect(formatLine(previewText(preview(world, playerView(world, start), [END_TURN])))).toBe("−1 Air, +2 Rust");
  expect(
    act(world, start, END_TURN)
      .events.slice(1, 4)
      .map((event) => narrate(world, event)),
  ).toEqual(["Leak fires.", "Put 2 Rust on Powder Drift (now 2).", "Lost 1 Air (now 2)."]);
});

test("a card on the table shows what its count comes to once it is played, and why its cost has changed", () => {
  const world = worldOf({
    Flurry: tool(deal(times("play", { times: 2 }))),
    Smog: hazard(2, { changes: [{ of: "energyCost", by: 1 }] }),
  });
  const view = playerView(world, arrange(world, { energy: 1, hand: ["Flurry", "Smog"] }));
  const { cost: shown, text, reasons } = liveFace(world, view, view.hand[0]);
  expect([shown, formatSections(text), reasons.map(formatLine)]).toEqual([
    { printed: 0, now: 1 },
    ["Deal 2 Progress per card played this turn (2 in all)."],
    ["Smog: Cards cost 1 more Energy."],
  ]);
});

test("a count that follows another step, which may change it, is not called a total", () => {
  const each = { kind: "Damage", amount: { kind: "Cards", where: { frozen: true }, plus: 3 } };
  const freeze = { kind: "FreezeCards", amount: 1, duration: 2 };
  const textOf = (onDiscarded) => {
    const world = worldOf({ Gale: hazard(2, { onDiscarded }) });
    const view = playerView(world, arrange(world, { hand: ["Gale", "Dash"] }));
    return String(formatSections(liveFace(world, view, view.hand[0]).text));
  };
  expect(textOf(seq(freeze, each))).toContain("(3 for now)");
  expect(textOf(seq(freeze, seq(each)))).toContain("(3 for now)");
  expect(textOf(seq(each, freeze))).toContain("(3 in all)");
});

test("a tag is not among a world's words for being spelt like one of them", () => {
  const wordsWith = (Card) => worldGlossary(worldOf({ Card })).map(([word]) => word);
  expect(wordsWith(hazard(2, { keepsProgress: true }))).toContain("Keeps Progress");
  expect(wordsWith(hazard(2, { keywords: ["Keeps Progress"] }))).not.toContain("Keeps Progress");
});

test("a mod's words get their own definitions, whatever they are called and whichever icon they borrow", () => {
  const onCleared = seq({ kind: "Change", counter: ODD, by: 1 }, { kind: "AddMark", name: "toString", card: "self" });
  const world = worldOf({ Bomb: hazard(2, { keywords: ["Timer Bomb", "Progress"], onCleared }) });
  expect(glossaryOf(world, "Bomb").map(([word, meaning]) => `${word}: ${meaning.slice(0, 8)}`)).toEqual([
    "Progress: A hazard",
    "Timer Bomb: A tag. S",
    "Progress: A tag. S",
    `${ODD}: Odd.`,
    "toString: Strung.",
  ]);
});
