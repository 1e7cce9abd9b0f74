import { expect, test } from "bun:test";
import { foldEvents } from "@walkers-wake/engine";
import { firstFacts, foldJourneyEvents, listJourneyActions } from "@walkers-wake/journey";
import { nearlyWon } from "../../../../journey/test/play.ts";
import { journeyAt, newJourney, reach, wanderOn } from "../../../test/journeys.ts";
import { Leg } from "./leg.ts";

const pick = (option) => ({ type: "Pick", option });

test("a pick that showed nothing new can be undone, and one that rolled something cannot", () => {
  const journey = journeyAt(reach(({ question, scene }) => question?.how === "upgrade" && scene.id === "workbench"));
  const before = journey.state;
  expect(journey.canUndo).toBe(false);
  journey.dispatch(pick(0));
  journey.undo();
  expect(journey.state).toBe(before);
  while (journey.view.question) journey.dispatch(pick(0));
  expect(journey.canUndo, "a world has been dealt").toBe(false);
});

test("a table that follows a world sees every change, undo included, up to the win that ends it", () => {
  const journey = journeyAt(reach(({ run }) => run));
  const leg = new Leg(journey);
  let shown = leg.start.view;
  leg.subscribe((view, events) => {
    shown = events ? foldEvents(leg.world, shown, events) : view;
  });
  for (const count of wanderOn(journey, 25)) {
    if (count % 3 === 0) leg.undo();
    expect(shown).toEqual(journey.view.run);
  }
  const winning = journeyAt(nearlyWon(reach(({ run }) => run)));
  const last = new Leg(winning);
  expect(last.dispatch({ type: "EndTurn" })).toBeNull();
  expect([last.position.view.status, last.position.canUndo, winning.view.question.from]).toEqual([
    "won",
    false,
    "memory",
  ]);
});

test("the table's answer to a Bag is the Journey's pick", () => {
  const journey = journeyAt(reach(({ question }) => question?.from === "bag", { patience: 80 }));
  const [, second] = journey.view.question.options;
  expect(new Leg(journey).dispatch({ type: "Choose", picks: [1] })).toBeNull();
  expect(journey.view.pack.at(-1)).toBe(second);
});

test("a Journey that starts from a position has events that lead there", () => {
  const places = [({ question }) => question?.from === "memory", ({ route }) => route.length === 4];
  for (const journey of [...places.map((each) => journeyAt(reach(each))), newJourney("fresh")]) {
    const { atlas, view, events, state } = journey;
    journey.dispatch(listJourneyActions(atlas, state)[0]);
    expect(foldJourneyEvents(atlas, { ...firstFacts(atlas, view.setup), run: null }, events)).toEqual(view);
  }
});
