import { expect, test } from "bun:test";
import { BOTS, hintFor, playRun } from "@walkers-wake/bots";
import { arrange, DEFAULT_RUN_MODIFIERS, playerView } from "@walkers-wake/engine";
import { buildWorld } from "@walkers-wake/worlds";
import { END_TURN } from "../../../../engine/test/play.ts";
import { hazard, tool, worldWith } from "../../../../engine/test/worlds.ts";
import { edition, newJourney, wanderOn } from "../../../test/journeys.ts";
import { Reel } from "../../services/replay/reel.ts";
import { deal, Run } from "../../services/run/run.ts";
import { madeInJourney } from "./journey-moves.ts";
import { partingAt } from "./parting.ts";
import { madeInRun, turnsOf } from "./turns.ts";

test("the coach parts from a move that differs, and not from the same one with an alike card", () => {
  const templates = {
    Wasp: hazard(1, { onEndOfTurn: { kind: "Damage", amount: 3 } }),
    Swat: tool({ kind: "DealProgress", base: 1 }),
  };
  const world = worldWith({ templates });
  const view = playerView(world, arrange(world, { hand: ["Wasp", "Swat", "Swat"], worldDraw: ["The Walker"] }));
  const [wasp, ...swats] = view.hand.map(({ id }) => id);
  const [first, second] = swats.map((cardId) => [
    { type: "PlayCard", cardId },
    { type: "Choose", picks: [wasp] },
  ]);
  expect(partingAt({ world, view, actions: second }, 0, first)).toBeNull();
  expect(partingAt({ world, view, actions: first }, 0, [END_TURN])).toContain("you chose to play Swat on Wasp");
  expect(partingAt({ world, view, actions: [END_TURN] }, 1, first)).toMatch(
    /^On move 2 of this turn you chose to end the turn \(−3 HP.*\)\. The coach would play Swat on Wasp \(.+\)\.$/,
  );
});

test("every move of a run is put to the coach once, from the view before it", () => {
  const world = buildWorld("whiteout-parking-garage");
  const info = { worldId: world.id, worldName: "", seed: "test", depth: 0, unlocks: [] };
  const run = new Run(world, deal(world, info, DEFAULT_RUN_MODIFIERS));
  const { actions } = playRun(world, BOTS.random, "test");
  for (const action of actions) run.dispatch(action);
  const { moves } = new Reel(world, run.progress.story);
  const made = turnsOf(world, moves).flatMap(({ move, lastMove }) =>
    madeInRun(world, moves.slice(move, lastMove + 1), actions),
  );
  expect(made.flatMap((move) => move.actions)).toEqual(actions);
  for (const move of made) expect(partingAt(move, 0, move.actions)).toBeNull();
  expect(made.some((move) => partingAt(move, 0, hintFor(world, move.view, BOTS.planner)))).toBe(true);
});

test("so is every move of a Journey, without its picks or its seed", () => {
  const journey = newJourney("a secret seed");
  Array.from(wanderOn(journey, 30));
  const made = madeInJourney(edition.atlas, journey.strides);
  const actions = journey.strides.map(({ action }) => action).filter(({ type }) => type !== "Pick");
  expect(actions).not.toBeEmpty();
  expect(made.flatMap((move) => move.actions)).toEqual(actions);
  expect(JSON.stringify(made.map(({ order }) => order.input.view))).not.toContain("a secret seed");
});
