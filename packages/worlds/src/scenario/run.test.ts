import { expect, test } from "bun:test";
import { buildWorld, compileScenario, formatProblem, runScenario } from "../index.ts";

const BASE = {
  name: "a hit",
  world: "whiteout-parking-garage",
  start: { hand: ["Explore", "The Walker"], playerDraw: ["Dash", "Shove"], playerDiscard: ["Dash", "Shove"] },
  steps: [{ play: "Explore" }, { choose: ["The Walker"] }],
};
const compile = (fields) => compileScenario({ ...BASE, ...fields }, buildWorld);
const run = (fields) => runScenario(compile(fields).value);

test.each([
  [{ hp: 9 }, "hp: expected 9, got 10"],
  [{ hand: ["The Walker"] }, 'hand: expected ["The Walker"], got [{"card":"The Walker","progress":1}]'],
  [{ playerDraw: ["Shove", "Dash"] }, "playerDraw: expected"],
  [{ offered: ["Dash"] }, 'offered: expected ["Dash"], got null'],
  [{ events: ["ProgressDealt", "CardPlayed"] }, "events: no CardPlayed after ProgressDealt"],
  [{ refused: 1 }, "step 1 was not refused"],
])("an expectation of %j fails", (expected, failure) => {
  expect(run({ expect: expected })).toMatchObject({ passed: false, failures: [expect.stringContaining(failure)] });
});

test("a scenario that stops in a choice says so, in place of the values that it never reached", () => {
  const steps = [{ play: "Explore" }];
  expect(
    run({ steps, expect: { hand: [{ card: "The Walker", progress: 1 }], events: ["ProgressDealt"] } }).failures,
  ).toEqual([expect.stringMatching(/^A choice is pending .*hazard.*\{"choose"/)]);
  expect(run({ steps, expect: { choosing: true, hp: 9 } }).failures).toEqual(["hp: expected 9, got 10"]);
  expect(run({ steps, expect: { hp: 10 } }).passed).toBe(true);
});

test("the discard pile compares in any order, and a counter of 0 is no counter", () => {
  expect(
    run({ expect: { playerDiscard: ["Shove", "Dash"], hand: [{ progress: 1, frozen: 0, card: "The Walker" }] } })
      .passed,
  ).toBe(true);
});

test("an unexpected refusal fails, and stops the scenario with the state unchanged", () => {
  const result = run({ steps: [{ play: 7 }, "endTurn"] });
  expect(result).toMatchObject({
    passed: false,
    refused: { step: 0, message: "There is no position 7 in the hand." },
    events: [],
  });
  expect(result.state.hand).toEqual(BASE.start.hand);
});

test("a template id means the first such card for which the step is legal", () => {
  const { state } = run({ start: { hand: [{ card: "Explore", frozen: 1 }, "Explore", "The Walker"] } });
  expect(state.hand[0]).toEqual({ card: "Explore", frozen: 1 });
});

test("letter case and stray spaces change nothing", () => {
  const typed = {
    World: " Whiteout-Parking-Garage",
    Name: "a hit",
    START: { Hand: [" explore", { Card: "THE  WALKER" }] },
    steps: [{ Play: "explore " }, { CHOOSE: ["the walker"] }, "EndTurn"],
  };
  const clean = run({ start: { hand: BASE.start.hand }, steps: [...BASE.steps, "endTurn"] });
  expect(runScenario(compileScenario(typed, buildWorld).value)).toEqual(clean);
});

test.each([
  [{ start: { hand: ["Yeti"] } }, 'Unknown card "Yeti". Add it to "cardTemplates" (at start.hand[0])'],
  [{ start: { worldDraw: ["Dash"] } }, "a hazard is needed"],
  [{ start: { hand: [{ card: "Door", progress: 4 }] } }, "would be cleared"],
  [{ steps: ["wait"] }, 'A step is "endTurn"'],
  [{ expect: { health: 1 } }, 'Unknown field "health"'],
  [{ cardTemplates: { Dash: { kind: "player", effect: { kind: "None" } } } }, "is a shared card"],
])("%j is invalid", (fields, message) => {
  const { value, problems } = compile(fields);
  expect([value, problems.map(formatProblem).join()]).toEqual([null, expect.stringContaining(message)]);
});
