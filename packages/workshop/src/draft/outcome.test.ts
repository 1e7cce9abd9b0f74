import { expect, test } from "bun:test";
import { faultsOf, SMALL } from "../../test/drafts.ts";
import { check } from "./check.ts";
import { CARDS, withField } from "./files.ts";
import { differencesIn, scenarioAt, withResult } from "./outcome.ts";

const FILE = "scenarios/mine.json";
const AIRY = withField(SMALL, CARDS, ["counters"], { Air: { help: "Air" } });
const { world } = check(AIRY).value.entry;
const start = { hand: ["Bucket", "Burst Pipe", "Puddle"] };
const steps = [{ play: "Bucket" }, { choose: ["Burst Pipe"] }];

test.each([
  [{ expect: { hp: 3 } }, "HP: 10, where 3 was expected."],
  [{ expect: { counters: { Air: 2 } } }, "Air: 0, where 2 was expected."],
  [{ expect: { hand: ["Burst Pipe", "Puddle"] } }, "Hand: now has Burst Pipe (progress 4), and lacks Burst Pipe."],
  [{ steps: [], expect: { hand: start.hand.toReversed() } }, "Hand: has the same cards in another order."],
  [{ expect: { offered: ["Bucket", "Bucket"] } }, "Offered: lacks 2 × Bucket."],
  [{ steps: [...steps, { play: "Crowbar" }] }, 'Step 3 cannot be played. There is no "Crowbar" in the hand.'],
  [{ steps: steps.slice(0, 1), expect: { hp: 3 } }, "A choice is still open after the last step."],
  [{ expect: { refused: 1 } }, "Step 2 is allowed, where it was expected to be refused."],
  [{ expect: { events: ["CardPlayed", "CardPlayed"] } }, "Its events do not all happen, in that order."],
])("a scenario with %j fails in words, and passes once its result is accepted", (more, words) => {
  const files = withField(AIRY, FILE, [], { name: "Mine", world: world.id, start, steps, ...more });
  const scenario = scenarioAt(files, FILE, [], world).value;
  expect(differencesIn(scenario)).toEqual([words]);
  expect(faultsOf(files)).toContain(`${FILE} its result: “Mine” fails. ${words}`);
  expect(faultsOf(withResult(files, FILE, [], scenario))).toEqual(faultsOf(AIRY));
});
