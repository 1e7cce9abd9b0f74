// The calls that the coach's worker makes in the browser.
import { type Bot, type PlayedTurn, REVIEW_ROUNDS } from "@walkers-wake/bots";
import type { PlayerView, World } from "@walkers-wake/engine";
import { costOnce } from "../yardstick.ts";
import type { Game } from "./game.ts";

const HINTED_RUNS = 2;
const MOST_SEEDS = 1000;

function turnsOf({ engine, bots }: Game, world: World, bot: Bot, seed: string): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let before = engine.createWorld(world, seed).state;
  let start: PlayerView | undefined;
  for (const { action, state } of bots.playOn(world, bot, before)) {
    start ??= engine.playerView(world, before);
    const isEnded = action.type === "EndTurn";
    if (isEnded || state.status !== "playing") {
      if (!start.betweenTurns) turns.push({ start, end: engine.playerView(world, isEnded ? before : state) });
      start = undefined;
    }
    before = state;
  }
  return turns;
}

/** Yardsticks for a hint, as the mean over the start of every turn of some planner runs in each world. */
export function hintCost(game: Game): number {
  const { engine, bots, worlds } = game;
  const asked = worlds.flatMap((world) =>
    Array.from({ length: HINTED_RUNS }, (_, run) => turnsOf(game, world, bots.BOTS.planner, `bench ${run}`))
      .flat()
      .map(({ start: view }) => ({
        world,
        view,
        available: engine.availableActions(world, engine.sampleState(world, view, 0)),
      })),
  );
  return costOnce(() => {
    // The released game's hint is the expert's plan as it stands.
    for (const { world, view, available } of asked)
      bots.hintFor?.(world, view) ?? bots.BOTS.expert(world, view, available);
    return asked.length;
  });
}

/** Yardsticks for a whole post-mortem. The two games deal differently, so each takes its first run of that length. */
export function postMortemCost(game: Game, worldId: string, bot: "random" | "planner", length: number): number {
  const { bots, worlds } = game;
  const world = worlds.find(({ id }) => id === worldId) as World;
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const turns = turnsOf(game, world, bots.BOTS[bot], `bench ${seed}`);
    if (turns.length !== length) continue;
    return costOnce(() => {
      let tallies = turns.map(() => bots.NO_TRIES);
      for (let round = 0; round < REVIEW_ROUNDS; round++)
        tallies = turns.map((turn, place) => bots.tryTurn(world, turn, tallies[place] ?? bots.NO_TRIES));
      return 1;
    });
  }
  throw new Error(`No run of ${bot} in ${worldId} lasts ${length} turns`);
}
