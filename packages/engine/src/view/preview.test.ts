import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { generatedSteps, WORLD_COUNT } from "../../test/generated.ts";
import { END_TURN, idOf, naming } from "../../test/play.ts";
import { expectWithin, stepsIn, testPreviews } from "../../test/previews.ts";
import { everything, hazard, seq, tool, whiteout, worldWith } from "../../test/worlds.ts";
import {
  advance,
  arrange,
  availableActions,
  cardsNamedBy,
  forecast,
  formatLine,
  glossaryOf,
  listActions,
  playerEvents,
  playerView,
  preview,
  previewText,
} from "../index.ts";
import { tally } from "./figures.ts";

setDefaultTimeout(60_000);

function foresee(world, position, ...moves) {
  const state = arrange(world, { playerDraw: Array(6).fill("Dash"), worldDraw: ["The Walker"], ...position });
  const actions = moves.map(([type, card]) =>
    type === "Choose" ? { type, picks: [idOf(state, card)] } : { type, cardId: card && idOf(state, card) },
  );
  return preview(world, playerView(world, state), actions);
}

const say = (...args) => formatLine(previewText(foresee(...args)));
const hit = (card, target) => [
  ["PlayCard", card],
  ["Choose", target],
];
const END = ["EndTurn"];

test("a hit says whether it clears, and what follows", () => {
  expect(say(whiteout, { hand: ["Explore", "Dead Battery"] }, ...hit("Explore", "Dead Battery"))).toBe(
    "Clears it: +1 Heat",
  );
  const puddle = { card: "Frozen Puddle", progress: whiteout.templates["Frozen Puddle"].cost - 2 };
  expect(say(whiteout, { hand: ["Explore", "Dash", puddle] }, ...hit("Explore", "Frozen Puddle"))).toBe(
    "1 short: freezes a card for 2 turns",
  );
  expect(say(whiteout, { hand: ["Explore", { card: "Door", progress: 2 }] }, ...hit("Explore", "Door"))).toBe(
    "Clears it: wins the run",
  );
  expect(
    say(
      { ...whiteout, leadsOn: true },
      { hand: ["Explore", { card: "Door", progress: 2 }] },
      ...hit("Explore", "Door"),
    ),
  ).toBe("Clears it: leaves this world");
});

test("a sweep says how short it leaves each hazard, and a hit of unknown strength gives a range", () => {
  const swept = foresee(everything, { hand: ["Broom", "Powder Drift", "Egg"] }, ["PlayCard", "Broom"]);
  expect(swept.hits.map(({ card, short }) => [card.templateId, short])).toEqual([
    ["Powder Drift", 0],
    ["Egg", 2],
  ]);
  const Spin = tool(seq({ kind: "Draw", player: 1 }, { ...everything.templates.Sickle.effect, base: 1 }));
  const world = worldWith({ ...everything, templates: { ...everything.templates, Spin } });
  const spin = (progress) =>
    say(world, { hand: ["Spin", { card: "Egg", progress }], playerDraw: ["Puffball", "Dash"] }, ...hit("Spin", "Egg"));
  expect([spin(0), spin(1)]).toEqual(["1–2 short: draws a card", "May clear it: draws a card"]);
});

test("a play that would do nothing says so", () => {
  const patchUp = (hp) => say(whiteout, { hp, energy: 1, hand: ["Patch Up"] }, ["PlayCard", "Patch Up"]);
  expect([patchUp(10), patchUp(9)]).toEqual(["−1 Energy, wasted: it does nothing now", "+1 HP, −1 Energy"]);
});

test("the end of a turn says its HP, freezes, snatches and what goes on top, and not its routine", () => {
  const position = { pendingSnatches: 2, braceCharges: 1, hand: ["The Garage Freezes Shut", "Door"] };
  expect(say(whiteout, position, END)).toBe(
    "−2 HP, snatches a card, freezes a card for 3 turns, The Garage Freezes Shut on top, Brace stops 1 snatch",
  );
  expect(say(whiteout, { hand: ["Powder Drift"] }, END)).toBe("");
});

test("a loss is foreseen, by HP or by overrun", () => {
  expect(say(whiteout, { hp: 2, hand: ["Snowblind Headlights"] }, ["DiscardHazard", "Snowblind Headlights"])).toBe(
    "loses the run, −2 HP",
  );
  expect(foresee(whiteout, { hand: Array(5).fill("Powder Drift") }, END)).toMatchObject({
    loses: "surely",
    outlooks: [{ kind: "lost", detail: "overrun" }],
  });
});

test("what is random is a range, and one fatal card in a hundred is not missed", () => {
  const world = worldWith({
    templates: {
      Dig: hazard(1, { onDiscarded: seq({ kind: "Draw", world: 1 }, { kind: "DealProgressAll", base: 1 }) }),
      Mine: hazard(1, { onCleared: { kind: "Damage", amount: 10 } }),
    },
  });
  const foreseen = foresee(world, { hand: ["Dig"], worldDraw: [...Array(99).fill("Black Ice Ramp"), "Mine"] }, [
    "DiscardHazard",
    "Dig",
  ]);
  expect(foreseen.loses).toBe("maybe");
  expect(formatLine(previewText(foreseen))).toBe("may lose the run, −10 to 0 HP, draws a hazard, clears 0 to 1 × Mine");
});

test("a move that is not legal has no preview", () => {
  expect(foresee(whiteout, { hand: ["Dash"] }, ["PlayCard", "Dash"])).toBeNull();
});

testPreviews(everything.id, () => stepsIn(everything));
testPreviews("generated worlds", generatedSteps);

test(
  "in generated worlds, a forecast that is not partial contains the whole of a turn's end, however it is answered",
  () => {
    let checked = 0;
    for (const { world, seed, before, action, after, events } of generatedSteps()) {
      if (action.type !== "EndTurn" || !after.choice) continue;
      const { outlooks, isPartial } = forecast(world, playerView(world, before), [action]);
      let [state, all] = [after, events];
      while (!isPartial && state.choice && state.status === "playing") {
        const answers = listActions(availableActions(world, state), 12);
        const least = { type: "Choose", picks: state.choice.options.slice(0, state.choice.min) };
        const next = advance(
          world,
          state,
          state.choice.offer ? least : answers[(checked + all.length) % answers.length],
        );
        [state, all] = [next.state, [...all, ...next.events]];
      }
      if (isPartial) continue;
      const foreseen = outlooks.filter(({ kind }) => kind !== "asked");
      naming(seed, () => expectWithin(foreseen, tally(world, playerEvents(world, before, all), false)));
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  },
  WORLD_COUNT * 1000,
);

describe("where chance picks", () => {
  const hurt = (amount) => ({ kind: "Damage", amount });
  const onDraw = (effect) => ({ triggers: [{ on: "draw", where: { self: true }, effect }] });
  const costly = { kind: "With", pick: "random", count: 2, where: { is: "hazard" } };
  const world = worldWith({
    boonPools: { junk: ["Dash", "Curse"] },
    poolWeights: { junk: [99, 1] },
    templates: {
      Curse: tool({ kind: "None" }, onDraw(hurt(10))),
      Rummage: tool({ kind: "Create", pool: "junk" }),
      Pebble: hazard(1),
      Rock: hazard(4),
      Gamble: tool({ ...costly, do: hurt({ kind: "Stat", name: "cost", of: "it" }) }),
    },
  });

  test("a card that comes once in a hundred is foreseen", () => {
    expect(say(world, { hand: ["Rummage"] }, ["PlayCard", "Rummage"])).toBe(
      "may lose the run, −10 to 0 HP, gain a new card",
    );
  });

  test("every pair that could be picked is tried", () => {
    const hand = ["Gamble", ...Array(9).fill("Pebble"), "Rock", "Rock"];
    expect(say(world, { hand }, ["PlayCard", "Gamble"])).toBe("−8 to −2 HP");
  });

  test("with too many ways to try, a range says that it may not be all", () => {
    const hand = ["Gamble", "Rock", ...Array(30).fill("Pebble"), "Rock"];
    expect(say(world, { hand }, ["PlayCard", "Gamble"])).toEndWith("and perhaps more");
  });
});

test("a preview says when a concealed hazard takes part", () => {
  expect(say(everything, { hand: ["Lurker"] }, END)).toBe("snatches 0 to 1 card, and perhaps more, unseen");
  expect(
    preview(everything, playerView(everything, arrange(everything, { light: 1, hand: ["Lurker"] })), [END_TURN])
      .isPartial,
  ).toBe(false);
});

test("a card's glossary explains its traits and terms, and it lists the cards that it names or offers", () => {
  const words = (id) => glossaryOf(everything, id).map(([word]) => word);
  expect(words("Ice-Locked Door")).toEqual(["Progress", "Obstructed", "Hit short", "Frozen", "Heat"]);
  expect(words("Abyss")).toEqual(["Progress", "Concealed 3", "On top"]);
  expect(cardsNamedBy(everything, "The Walker")).toEqual(["Summon Door", "Door", "The Garage Freezes Shut"]);
  expect(cardsNamedBy(everything, "Crate")).toEqual(["Lurker", ...everything.boonPools.tools]);
});

test("a preview leaves out a trigger's count, and the wiping of a mark that lasts one turn", () => {
  const heal = { kind: "Heal", amount: 1 };
  const world = worldWith({
    marks: { Dazed: { help: "For a turn.", eachTurn: -99 }, Wet: { help: "It dries.", eachTurn: -1 } },
    templates: { Clock: { kind: "keepsake", triggers: [{ on: "turnEnd", every: 2, effect: heal }] }, Rock: hazard(9) },
  });
  const hand = [{ card: "Rock", marks: { Dazed: 3, Wet: 2 } }];
  expect(say(world, { hp: 5, hand, keepsakes: ["Clock"] }, END)).toBe("−1 Wet");
  expect(say(world, { hp: 5, keepsakes: [{ card: "Clock", marks: { Count: 1 } }] }, END)).toBe("+1 HP");
});

describe("a preview says which cards change", () => {
  const each = (pick, is, effect) => ({ kind: "With", pick, where: { is }, do: effect });
  const world = worldWith({
    marks: { Wet: { help: "It drips." } },
    templates: {
      Rock: hazard(9),
      Bud: hazard(9, { onEndOfTurn: { kind: "Become", card: "self", template: "Rock" } }),
      Mimic: hazard(9, { onEndOfTurn: each("choose", "player", { kind: "BecomeCopy", card: "self", of: "it" }) }),
      Hose: tool(each("all", "hazard", { kind: "AddMark", name: "Wet", by: 2 })),
    },
  });

  test("by name, if they turn into others", () => {
    expect(say(world, { hand: ["Bud"] }, END)).toBe("turns Bud into Rock");
    expect(say(world, { hand: ["Bud", "Bud"] }, END)).toBe("turns 2 × Bud into Rock");
  });

  test("once, whatever they may turn into", () => {
    const view = playerView(world, arrange(world, { hand: ["Mimic", "Dash", "Explore"], worldDraw: ["Rock"] }));
    expect(formatLine(previewText(forecast(world, view, [END_TURN])))).toContain("may turn Mimic into Dash or Explore");
  });

  test("by number, if a mark is a total", () => {
    const hosed = (...hand) => say(world, { hand: ["Hose", ...hand] }, ["PlayCard", "Hose"]);
    expect([hosed("Rock"), hosed("Rock", "Rock", "Bud")]).toEqual(["+2 Wet", "+6 Wet across 3 cards"]);
  });
});
