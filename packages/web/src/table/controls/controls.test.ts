import { describe, expect, test } from "bun:test";
import { hintFor } from "@walkers-wake/bots";
import {
  arrange,
  formatLine,
  hitText,
  narrateLog,
  playerView,
  previewPhrases,
  Random,
  RULES_VERSION,
  seedStream,
} from "@walkers-wake/engine";
import { buildWorld } from "@walkers-wake/worlds";
import { tally } from "../../../../engine/src/view/figures.ts";
import { ALL_WORLDS, whiteout } from "../../../../engine/test/worlds.ts";
import { BELL, bellAt } from "../../../test/diving-bell.ts";
import { generateWorld } from "../../../test/generated.ts";
import { newRun } from "../../../test/runs.ts";
import { Run } from "../../services/run/run.ts";
import { adviceFrom } from "../hint/advice.ts";
import { forecastOf } from "../parts/forecast.ts";
import { tipsFor } from "../parts/tips.ts";
import { barLines, branchWording, sharedPhrases } from "./bar.ts";
import { Controls } from "./controls.ts";
import { isApart } from "./move.ts";
import { describe as describeMove, moveInHand, notesOf } from "./wording.ts";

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

/** Each gets ready as a player would, and gives the move that is then on show for its input, and the input. */
const INPUTS = [
  function click(controls, { id }) {
    controls.point(id);
    return [controls.targets.get(id) ?? moveInHand(controls), () => controls.press(id)];
  },
  function tap(controls, { id }) {
    controls.point(null);
    return [controls.targets.get(id) ?? moveInHand(controls), () => controls.press(id, true)];
  },
  function drag(controls, { id }, random) {
    const over = random.pick([null, ...controls.run.position.view.hand.map((card) => card.id)]);
    controls.hold(id, AT, over);
    return [moveInHand(controls), () => controls.drop(over, true)];
  },
  function discardKey(controls, { id }) {
    controls.point(id);
    return [moveInHand(controls), () => controls.take({ type: "DiscardHazard", cardId: controls.subject?.id })];
  },
  function confirm(controls, _, random) {
    const move = controls.branches.size > 0 ? random.pick([...controls.branches.values()]) : null;
    const { choice } = controls.run.position.view;
    if (choice?.kind === "pile") controls.toggle(random.pick(choice.options));
    if (move) return [move, () => controls.attempt(move)];
    return [controls.answering(controls.picked), () => choice && controls.answer(controls.picked)];
  },
];

/** All the words that the table has up. */
function wordsOf(controls) {
  const notes = [...notesOf(controls).values()].flatMap(({ verdict, details }) => [verdict, details]);
  const branches = [...controls.branches].flatMap(([branch, move]) => branchWording(controls, branch, move));
  const { choice } = controls.run.position.view;
  const picked = choice?.kind === "pile" ? [describeMove(controls, controls.answering(controls.picked))] : [];
  const shared = choice?.kind === "branch" && isApart(choice) ? sharedPhrases(controls) : [];
  const words = [...barLines(controls), ...notes, ...branches, ...shared, ...picked].map(formatLine).join("\n");
  // A branch's own "Lose 2 HP." says −2 HP.
  const signed = branches.map((text) =>
    formatLine(text)
      .replace(/(Gain|Heal) /g, "+")
      .replaceAll("Lose ", "−"),
  );
  return [words, ...signed].join("\n").toLowerCase();
}

function expectAsForeseen(world, { foreseen }, events, betweenTurns) {
  const happened = tally(world, events, betweenTurns);
  const ranges = new Map(foreseen.outlooks.map((outlook) => [`${outlook.kind} ${outlook.detail ?? ""}`, outlook]));
  const surprises = [...happened.keys(), ...ranges.keys()].filter((key) => {
    const [{ min = 0, max = 0 } = {}, amount] = [ranges.get(key), happened.get(key)?.[1] ?? 0];
    return amount < min || amount > max;
  });
  expect(surprises).toEqual([]);
}

/** Each thing that is sure to happen was put in words, and so was each hit. A cost or a gain may be read off a card. */
function expectSaid(words, foresight, { actions, foreseen }) {
  const phrases = previewPhrases(foresight.of(actions, actions.length > 1 && actions[0].type === "PlayCard" ? 1 : 0));
  const unsaid = [...phrases, ...(foreseen.hit ? [hitText(foreseen.hit)] : [])]
    .map((phrase) => formatLine(phrase).toLowerCase())
    .filter((text) => !words.includes(text) && !/^(gain |−\d energy$)/.test(text));
  expect(unsaid).toEqual([]);
}

/** Makes random inputs over some runs, checks each against what was on show for it, and counts the moves in `made`. */
function playByInputs(world, runs, inputs, made) {
  for (let seed = 0; seed < runs; seed++) {
    const random = new Random(seedStream(String(seed), "controls"));
    const controls = new Controls(newRun(world, String(seed)), () => {});
    const { run } = controls;
    for (let count = 0; count < inputs && run.position.view.status === "playing"; count++) {
      const { view, available } = run.position;
      if (view.choice?.offer) controls.answer(view.choice.options.slice(0, Math.max(1, view.choice.min)));
      else if (available.canEndTurn && available.playable.length === 0) controls.take({ type: "EndTurn" });
      if (controls.risk) controls.resolveRisk(true);
      if (view !== run.position.view) continue;
      controls.tell(null);
      const [move, input] = random.pick(INPUTS)(controls, random.pick([...view.hand, {}]), random);
      const [words, { foresight }, { actions, log }] = [wordsOf(controls), controls, run.progress.story];
      input();
      const wasAsked = controls.risk !== null;
      if (wasAsked) controls.resolveRisk(true);
      const done = run.progress.story.actions.slice(actions.length);
      if (done.length === 0) continue;
      made.moves++;
      made.answered += done.length - 1;
      expect(done).toEqual(move.actions.slice(0, move.foreseen.isPartial ? done.length : undefined));
      expect(wasAsked || run.position.view.status !== "lost").toBe(true);
      expectSaid(words, foresight, move);
      // A preview looks past a boon, where the move itself stops.
      if (!move.foreseen.isPartial && !run.position.view.choice?.offer)
        expectAsForeseen(world, move, run.position.log.slice(log.length), view.betweenTurns);
    }
  }
}

test.each([...ALL_WORLDS, BELL.world].map((world) => [world.id, world]))(
  "in %s, one input does just what was previewed",
  (_, world) => {
    const made = { moves: 0, answered: 0 };
    playByInputs(world, 12, 160, made);
    expect(made.moves).toBeGreaterThan(150);
    expect(made.answered).toBeGreaterThan(20);
  },
  60_000,
);

test("in generated worlds, one input does just what was previewed", () => {
  const made = { moves: 0, answered: 0 };
  for (let seed = 0; seed < Number(process.env.WORLDS ?? 16); seed++) playByInputs(generateWorld(seed), 1, 60, made);
  expect(made.moves).toBeGreaterThan(100);
}, 600_000);
