import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { hintFor } from "@walkers-wake/bots";
import { arrange, formatLine, narrateLog, playerView, previewPhrases, RULES_VERSION } from "@walkers-wake/engine";
import { buildWorld } from "@walkers-wake/worlds";
import { hazard, seq, tool, whiteout, worldWith } from "../../../../engine/test/worlds.ts";
import { BELL, bellAt } from "../../../test/diving-bell.ts";
import { Run } from "../../services/run/run.ts";
import { adviceFrom } from "../hint/advice.ts";
import { forecastOf } from "../parts/forecast.ts";
import { tipsFor } from "../parts/tips.ts";
import { barLines, branchWording, sharedPhrases } from "./bar.ts";
import { Controls } from "./controls.ts";
import { notesOf } from "./wording.ts";

setDefaultTimeout(60_000);

const [motel, ferry] = ["magpie-motel", "fog-ferry-terminal"].map(buildWorld);
const AT = { x: 0, y: 0 };

function tableWith(world, position) {
  const state = arrange(world, { playerDraw: Array(6).fill("Dash"), worldDraw: ["The Walker"], ...position });
  const story = { rulesVersion: RULES_VERSION, opening: playerView(world, state), log: [], actions: [], marks: [] };
  const controls = new Controls(new Run(world, { story, state, undoable: [] }), () => {});
  const id = (name) => state.hand.find(({ templateId }) => templateId === name).id;
  const note = (name) => {
    const { verdict, details } = notesOf(controls).get(id(name));
    return [formatLine(verdict), formatLine(details)];
  };
  const hand = () => controls.run.progress.state.hand.map((card) => card.templateId + (card.progress ?? ""));
  return { controls, id, note, hand, bar: () => barLines(controls).map(formatLine).join("\n") };
}

test("a hit on the only hazard is previewed with the play, all that follows included", () => {
  const { controls, id, bar } = tableWith(whiteout, { hand: ["Ice Scraper", "Dash", "Frozen Puddle"] });
  controls.point(id("Ice Scraper"));
  expect(bar()).toBe("Ice Scraper on Frozen Puddle (1 short): freezes a card for 2 turns");
});

test("a card's cost does not hide what its target pays back", () => {
  const { controls, id, bar, note } = tableWith(whiteout, { energy: 1, hand: ["Shove", "Powder Drift", "Door"] });
  controls.point(id("Shove"));
  expect([bar(), note("Powder Drift")]).toEqual([
    "Shove: −1 Energy, then choose a hazard to hit",
    ["Clears it", "+1 Energy"],
  ]);
});

test.each([
  ["Door", 1, "Aiming at Door.", "That hazard cannot be discarded."],
  ["Powder Drift", 0, "Aiming at Powder Drift. No discard is left this turn.", "You have used this turn's discard."],
])("a discard of %s, with %d left, is refused only once it is tried", (name, discardsLeft, aiming, refusal) => {
  const { controls, id, bar } = tableWith(whiteout, { discardsLeft, hand: ["Dash", name] });
  controls.point(id(name));
  expect(bar()).toBe("");
  controls.press(id(name));
  expect(bar()).toBe(aiming);
  controls.take({ type: "DiscardHazard", cardId: id(name) });
  expect(bar()).toBe(refusal);
});

const ATTACKS = {
  "card, then hazard": (controls, card, hazard) => [controls.press(card), controls.press(hazard)],
  "hazard, then card": (controls, card, hazard) => [controls.press(hazard), controls.press(card)],
  "taps on card, then hazard": (controls, card, hazard) => [controls.press(card, true), controls.press(hazard, true)],
  "taps on hazard, then card": (controls, card, hazard) => [controls.press(hazard, true), controls.press(card, true)],
  "a drag": (controls, card, hazard) => [controls.hold(card, AT, hazard), controls.drop(hazard, true)],
};

describe.each(Object.entries(ATTACKS))("by %s", (_, attack) => {
  test.each(["Shove", "Bottle Opener"])("%s hits the hazard that was picked", (card) => {
    const { controls, id, hand } = tableWith(motel, { energy: 1, hand: [card, "The Bellhop", "The Walker"] });
    attack(controls, id(card), id("The Walker"));
    expect([hand(), controls.run.position.view.choice]).toEqual([["The Bellhop", "The Walker2"], null]);
  });
});

test.each(["hazard, then card", "a drag"])(
  "a card aimed at a concealed hazard (%s) is not played on another",
  (way) => {
    const { controls, id, hand, bar } = tableWith(ferry, { hand: ["Explore", "Bell Buoy", "Guttering Lamp"] });
    ATTACKS[way](controls, id("Explore"), id("Bell Buoy"));
    expect([hand(), bar()]).toEqual([["Explore", "Bell Buoy", "Guttering Lamp"], expect.stringContaining("concealed")]);
  },
);

test("an aim lasts through a choice on the way, whose answers preview the hit", () => {
  const start = { heat: 3, hand: ["Ice Scraper", { card: "Dash", frozen: 2 }, "Powder Drift", "Door"] };
  const { controls, id, hand, bar } = tableWith(whiteout, start);
  ATTACKS["a drag"](controls, id("Ice Scraper"), id("Door"));
  expect(bar()).toContain("On Door (2 short): −3 Heat, thaws a card");
  controls.press(id("Dash"));
  expect(hand()).toEqual(["Dash", "Powder Drift", "Door2"]);
});

test("the keys act on the highlighted card, and not on one selected earlier", () => {
  const { controls, id } = tableWith(ferry, { hand: ["Bell Buoy", "Guttering Lamp"] });
  controls.press(id("Bell Buoy"));
  controls.point(id("Guttering Lamp"));
  expect(controls.subject.templateId).toBe("Guttering Lamp");
});

test("a refusal is told even while a card is selected", () => {
  const { controls, id, bar } = tableWith(whiteout, { hand: ["Explore", "Door"] });
  controls.press(id("Door"));
  controls.take({ type: "DiscardHazard", cardId: id("Explore") });
  expect(bar()).toBe("Only a hazard can be discarded.");
});

test("presses on a stack pick its cards one by one, and then none", () => {
  const { controls, id } = tableWith(whiteout, { hand: ["Panic", ...Array(3).fill("Powder Drift")] });
  controls.press(id("Panic"));
  const stack = controls.options;
  const counts = [1, 2, 3].map(() => {
    controls.press(stack.at(-1), true, stack);
    return controls.picked.length;
  });
  expect(counts).toEqual([1, 2, 0]);
});

function inTheBell(position) {
  const controls = new Controls(new Run(BELL.world, bellAt(position)), () => {});
  const id = (name) => controls.run.position.view.hand.find(({ templateId }) => templateId === name).id;
  return { controls, id };
}

test("a card that may pick a card or a hazard can be aimed at the hazard", () => {
  const { controls, id } = inTheBell({ hand: ["Oil Can", "Wrench", "Bulkhead"] });
  ATTACKS["a drag"](controls, id("Oil Can"), id("Bulkhead"));
  expect(controls.card(id("Bulkhead")).marks).toEqual({ Oiled: 1, Rust: 1 });
});

test("a verdict goes by the changed cost", () => {
  const { controls, id } = inTheBell({ energy: 1, hand: ["Wrench", "Bulkhead"] });
  controls.point(id("Wrench"));
  expect(formatLine(notesOf(controls).get(id("Bulkhead")).verdict)).toBe("2 short");
});

const forecastIn = (controls) => forecastOf(controls, { shape: "wide" }).phrases.map(formatLine);

test("a phone's End turn names the first thing that it has room for, or else points to the bar", () => {
  const { controls } = tableWith(ferry, { energy: 2, light: 1, hand: ["Dash", "Door"] });
  const brief = (width) => formatLine(forecastOf(controls, { endTurn: { width }, noteSize: 12.5 }).brief).trim();
  expect(forecastIn(controls)).toEqual(["a concealed hazard on top", "−1 Light"]);
  expect([brief(90), brief(40)]).toEqual(["−1 Light …", "See above"]);
});

test("a question that End turn leads to is forecast, with the range over its answers and all that follows", () => {
  const { controls } = inTheBell({ light: 1, hand: ["Mermaid", "Wrench"] });
  expect(forecastIn(controls)).toEqual([
    "Mermaid asks you to choose",
    "−2 to 0 HP",
    "may gain Lucky Coin",
    "−1 Light",
    "−2 to −1 Air",
  ]);
  controls.take({ type: "EndTurn" });
  expect(barLines(controls).map(formatLine)).toEqual(["Mermaid asks: Choose one"]);
});

test("End turn asks first only if no answer to its question is safe", () => {
  const isAsked = (Air) => {
    const { controls } = inTheBell({
      hp: 2,
      counters: { Air },
      hand: ["Mermaid", "Wrench", ...(Air ? [] : ["Kraken"])],
    });
    controls.take({ type: "EndTurn" });
    return controls.risk?.foreseen.loses;
  };
  expect([isAsked(5), isAsked(0)]).toEqual([undefined, "surely"]);
});

test("many kinds of mark are summed up, after all else", () => {
  const marked = ["Rust", "Coral", "Kelp", "Silt"].map((detail) => ({
    kind: "marked",
    detail,
    shown: { label: detail },
  }));
  const outlooks = [...marked, { kind: "drawn" }].map((outlook) => ({ ...outlook, min: 1, max: 1 }));
  expect(previewPhrases({ outlooks }).map(formatLine)).toEqual([
    "draws a card",
    "+1 Rust",
    "+1 Coral",
    "2 other marks",
  ]);
});

test("taps on a card and then on the card that it picks play it, as the note on that one said", () => {
  const { controls, id } = inTheBell({ energy: 1, hand: ["Whetstone", "Wrench", "Flare", "Bulkhead"] });
  controls.press(id("Whetstone"), true);
  expect([...controls.targets.keys()]).toEqual([id("Wrench")]);
  expect(formatLine(notesOf(controls).get(id("Wrench")).details)).toBe("upgrades a card to Wrench+ (deal 4 Progress)");
  controls.press(id("Wrench"), true);
  expect(logOf(controls)).toEqual(["Played Whetstone.", "Upgraded Wrench to Wrench+ (deal 4 Progress)."]);
});

const outcomesIn = (controls) =>
  [...controls.branches].map(([branch, move]) => formatLine(branchWording(controls, branch, move)[1]));
const logOf = ({ run }) => narrateLog(run.world, run.position.log).filter(Boolean);

test("an event's branches say only what their words do not, and what follows them all is said once", () => {
  const { controls } = inTheBell({ hand: ["Mermaid", "Wrench"], light: 1 });
  controls.take({ type: "EndTurn" });
  expect([outcomesIn(controls), sharedPhrases(controls).map(formatLine)]).toEqual([
    ["by next turn: −1 Air", "by next turn: −2 Air"],
    ["−1 Light", "and perhaps more, unseen"],
  ]);
});

test("a branch that would do nothing is called wasted, and the log names the one that is taken", () => {
  const { controls, id } = inTheBell({ counters: { Air: 6 }, hand: ["Valve", "Bulkhead"] });
  controls.press(id("Valve"));
  expect(outcomesIn(controls)).toEqual(["wasted: it does nothing now", "On Bulkhead (3 short)"]);
  controls.answer([0]);
  expect(logOf(controls)).toEqual(["Played Valve.", "Chose “Vent”."]);
});

test("the log gives a cause for what a concealed hazard does and for decay, and the bar says what triggers did", () => {
  const { controls } = inTheBell({ hand: ["Eel", "Wrench"], keepsakes: ["Spare Tank"] });
  controls.take({ type: "EndTurn" });
  expect(logOf(controls).slice(1, 3)).toEqual([
    "A concealed hazard acts. Gained 1 Pressure (now 1).",
    "Lost 1 Air as the turn passed (now 4).",
  ]);
  expect(formatLine(tipsFor(BELL, controls.run.position, true, true).fired)).toBe("Just now, Spare Tank: +1 Air.");
});

test("beside a concealed hazard, a hint still names and marks its target", () => {
  const { controls, id } = inTheBell({ hand: ["Deep Breath", "Eel", "Bulkhead", "Kraken", "Door"] });
  const { foresight } = controls;
  const { text, roles } = adviceFrom(BELL.world, foresight, hintFor(BELL.world, foresight.view));
  expect([formatLine(text), roles.get(id("Door"))]).toEqual([expect.stringContaining("Deep Breath on Door"), "choose"]);
});

describe("each hazard of a move is told of once", () => {
  const steps = seq({ kind: "Heal", amount: 1 }, { kind: "Hit", amount: 2 });
  const world = worldWith({
    templates: {
      Echo: hazard(2, { onCleared: { kind: "DealProgress", base: 1 } }),
      Rock: hazard(2),
      Mallet: tool({ kind: "DealProgress", base: 2 }),
      Tube: tool({ kind: "With", pick: "choose", where: { is: "hazard" }, do: steps }),
    },
  });

  test.each([
    ["a second hit follows", ["Mallet", "Echo", "Echo"], "then hits another Echo (1 short)"],
    ["the hit is not the first step", ["Tube", "Rock", "Echo"], "+1 HP"],
  ])("where %s", (_, hand, details) => {
    const { controls, id, note } = tableWith(world, { hp: 5, hand });
    controls.point(id(hand[0]));
    expect(note(hand[1])).toEqual(["Clears it", details]);
  });

  test("where two are picked", () => {
    const { controls, id, bar } = tableWith(world, { hand: ["Panic", "Rock", "Echo"] });
    for (const name of ["Panic", "Rock", "Echo"]) controls.press(id(name));
    expect(bar()).toContain("On Rock and Echo (return)");
  });
});

describe("a move that makes the turn's end dearer says so", () => {
  const beside = { kind: "Cards", where: { is: "hazard", keyword: "Creature", beside: "self" }, times: 2 };
  const world = worldWith({
    templates: {
      Bore: hazard(9, { keywords: ["Creature"], onEndOfTurn: { kind: "Damage", amount: beside } }),
      Table: hazard(2),
      Hamper: hazard(2, { onCleared: { kind: "Damage", amount: 1 } }),
      Mallet: tool({ kind: "DealProgress", base: 2 }),
    },
  });

  test.each([
    ["by how much", 10, ["Bore", "Table", "Bore"], "End turn costs 4 HP more"],
    ["apart from what the move itself costs", 10, ["Bore", "Hamper", "Bore"], "−1 HP, End turn costs 4 HP more"],
    ["or that it is fatal", 4, ["Bore", "Table", "Bore"], "makes End turn fatal"],
    ["and is silent where it costs the same", 10, ["Bore", "Bore", "Table"], ""],
  ])("%s", (_, hp, hazards, details) => {
    const { controls, id, note } = tableWith(world, { hp, hand: ["Mallet", ...hazards] });
    controls.point(id("Mallet"));
    expect(note(hazards.find((name) => name !== "Bore"))).toEqual(["Clears it", details]);
  });

  test("past an offer of cards", () => {
    const hand = ["Shove", "Plus-One", { card: "Gift Table", progress: 1 }, "Plus-One"];
    const { controls, id, note } = tableWith(buildWorld("wedding-without-end"), { energy: 1, hand });
    controls.point(id("Shove"));
    expect(note("Gift Table")).toEqual(["Clears it", "offers you cards, End turn costs 2 HP more"]);
  });

  test("of a discard too", () => {
    const { controls, id, bar } = tableWith(world, { hand: ["Mallet", "Bore", "Table", "Bore"] });
    controls.point(id("Table"));
    expect(bar()).toBe("If you discard Table: End turn costs 4 HP more");
  });
});
