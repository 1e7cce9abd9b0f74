import { expect, setDefaultTimeout, test } from "bun:test";
import { BOTS, playOn } from "@walkers-wake/bots";
import { arrange, availableActions, createWorld, playerView } from "@walkers-wake/engine";
import { compileScenario, recordScenario, runScenario, SHARED_TEMPLATES } from "@walkers-wake/worlds";
import { faultsOf, SHIPPED, SMALL } from "../../test/drafts.ts";
import { check } from "../draft/check.ts";
import { CARDS, dataOf, withField } from "../draft/files.ts";
import { dealWith } from "./deal.ts";
import { withTrial } from "./keep.ts";

setDefaultTimeout(60_000);

const worldOf = (files) => check(files).value.entry.world;
const withCard = (card, files = SMALL) => withField(files, CARDS, ["cardTemplates", "Tried"], card);
const dealt = (world, card, seed = "seed") => arrange(world, dealWith(world, card, seed), seed);
const find = (cards, name) => cards.find(({ templateId }) => templateId === name);
const isPlayable = (world, state, name) => availableActions(world, state).playable.includes(find(state.hand, name).id);

test("a card takes the last place in the hand that a real run of that seed is dealt, in the first act", () => {
  const world = worldOf(SMALL);
  const [real, state] = [createWorld(world, "seed").state, dealt(world, "Crowbar")];
  const names = (cards) => cards.map(({ templateId }) => templateId);
  expect(names(state.hand)).toEqual(["Crowbar", ...names(real.hand).slice(0, -1)]);
  expect(names(state.playerDraw)).toEqual(names([real.hand.at(-1), ...real.playerDraw]));
  expect([state.act, state.worldDraw]).toEqual([0, real.worldDraw]);
});

test("it comes with all that it costs", () => {
  const files = withField(SMALL, CARDS, ["counters"], { Air: { help: "Breath." } });
  const effect = { kind: "Draw", player: 1 };
  const world = worldOf(withCard({ kind: "player", energyCost: 7, pays: { Air: 4 }, effect }, files));
  const state = dealt(world, "Tried");
  expect([state.energy, state.counters.Air, isPlayable(world, state, "Tried")]).toEqual([7, 4, true]);
});

test("a card that has nothing to act on in the first turn is dealt in a later one", () => {
  const frost = withField(SMALL, CARDS, ["cardTemplates", "Puddle", "onEndOfTurn"], {
    ...{ kind: "FreezeCards", amount: 1, duration: 3 },
  });
  const effect = { kind: "ThawCards", amount: 1, heatCost: 0 };
  const world = worldOf(withCard({ kind: "player", effect }, frost));
  const state = dealt(world, "Tried");
  expect([state.hand.some(({ frozen }) => frozen), isPlayable(world, state, "Tried")]).toEqual([true, true]);
});

test("a keepsake is held, a concealed hazard can be seen, and a card that has gone leaves a plain deal", () => {
  expect(find(dealt(worldOf(withCard({ kind: "keepsake" })), "Tried").keepsakes, "Tried")).toBeDefined();
  const world = worldOf(withCard({ kind: "world", cost: 3, keywords: ["Concealed:4"] }));
  expect(find(playerView(world, dealt(world, "Tried")).hand, "Tried")).toBeDefined();
  expect(dealt(world, "constructor").hand).toHaveLength(createWorld(world, "seed").state.hand.length);
});

test("a trial is kept in a file of its own, passes, and fails once the card does something else", () => {
  const world = worldOf(SMALL);
  const actions = [{ type: "PlayCard", cardId: find(dealt(world, "Dry Socks").hand, "Dry Socks").id }];
  const trial = { card: "Dry Socks", seed: "seed", actions };
  const once = withTrial(SMALL, world, trial);
  const twice = withTrial(once.files, world, trial);
  expect([once.file, twice.file]).toEqual(["scenarios/try-dry-socks.json", "scenarios/try-dry-socks-2.json"]);
  expect(dataOf(once.files, once.file).steps).toEqual([{ play: "Dry Socks" }]);
  expect(faultsOf(twice.files)).toEqual([]);
  const edited = withField(once.files, CARDS, ["cardTemplates", "Dry Socks", "effect", "steps", 1, "player"], 2);
  expect(faultsOf(edited).join()).toMatch(/“Try Dry Socks” fails\. Hand: now has [\w ]+\. Draw pile: lacks [\w ]+\.$/);
});

test.each(SHIPPED)(
  "any play from any card of %s is a scenario that passes, and ends where it ended",
  (_, { world }) => {
    for (const card of Object.keys(world.templates).filter((name) => !(name in SHARED_TEMPLATES))) {
      const start = dealWith(world, card, card);
      const steps = [];
      for (const step of playOn(world, BOTS.random, arrange(world, start, card))) if (steps.push(step) >= 25) break;
      const actions = steps.map(({ action }) => action);
      const written = JSON.parse(JSON.stringify(recordScenario(world, { name: card, seed: card, start }, actions)));
      const { value, problems } = compileScenario(written, () => world);
      expect([card, problems, written.steps.length]).toEqual([card, [], steps.length]);
      const { failures, events } = runScenario(value);
      expect([card, failures]).toEqual([card, []]);
      expect(events).toEqual(steps.flatMap((step) => step.events));
    }
  },
);
