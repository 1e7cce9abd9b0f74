import { expect, test } from "bun:test";
import { arrange, playerEvents, playerView, THE_WALKER } from "@walkers-wake/engine";
import { stageOf } from "@walkers-wake/journey";
import { act, discard, END_TURN, pick, play } from "../../../engine/test/play.ts";
import { atlas, lost, wandered } from "../../test/journeys.ts";
import { tallyJourney } from "./tally.ts";

const opening = lost("tally");
const entry = opening.log.findIndex(({ type }) => type === "WorldEntered");
const { world } = stageOf(atlas, opening.state);
const BAG = atlas.rules.bag.template;
const costOf = (id) => world.templates[id].cost;

/** The counts of a Journey whose first world is these actions from this position. */
function countsOf(position, ...actions) {
  const start = arrange(world, position);
  const events = playerEvents(world, start, act(world, start, ...actions).events);
  const log = [...opening.log.slice(0, entry), { type: "WorldEntered", undealt: playerView(world, start), events }];
  return tallyJourney(atlas, opening.setup, log).counts;
}

test("a clear is exact if its last hit had nothing to spare", () => {
  const hits = Array.from({ length: costOf(BAG) }, () => [play("Explore"), pick(BAG)]);
  const hand = [BAG, "Shove", ...hits.map(() => "Explore")];
  expect(countsOf({ hand }, ...hits.flat())).toMatchObject({ hazardsCleared: 1, exactClears: 1, biggestHit: 1 });
  expect(countsOf({ hand, energy: 5 }, ...hits.slice(1).flat(), play("Shove"), pick(BAG))).toMatchObject({
    hazardsCleared: 1,
    exactClears: 0,
  });
});

test("The Walker counts when it is cleared, and not when it is discarded", () => {
  const hits = Array.from({ length: costOf(THE_WALKER) }, () => [play("Explore"), pick(THE_WALKER)]);
  const hand = [THE_WALKER, ...hits.map(() => "Explore")];
  expect(countsOf({ hand }, ...hits.flat()).walkersCleared).toBe(1);
  expect(countsOf({ hand }, discard(THE_WALKER))).toMatchObject({ walkersCleared: 0, mostDiscardsInATurn: 1 });
});

test("hazards are held if they are in hand as the turn ends", () => {
  expect(countsOf({ hand: [BAG, BAG, BAG, "Explore"] }, discard(BAG), END_TURN).mostHazardsHeld).toBe(2);
});

test("over random Journeys, the counts agree with the actions and the states", () => {
  for (let seed = 0; seed < 12; seed++) {
    const { setup, log, steps, state } = wandered(`counts ${seed}`);
    const { counts, view } = tallyJourney(atlas, setup, log);
    const offers = steps.filter(({ before }) => before.question?.kind === "offer");
    expect(counts).toMatchObject({
      cardsPlayed: steps.filter(({ action }) => action.type === "PlayCard").length,
      bagsOpened: offers.filter(({ before }) => before.question.from === "bag").length,
      bagCardsTaken: offers.filter(({ before, action }) => before.question.from === "bag" && action.option !== null)
        .length,
      offersPassed: offers.filter(({ action }) => action.option === null).length,
    });
    expect(counts.mostEnergy).toBeGreaterThanOrEqual(Math.max(...steps.map((step) => step.state.run?.energy ?? 0)));
    expect([view.pack, view.status]).toEqual([state.pack, state.status]);
  }
});
