import {
  advance,
  arrange,
  availableActions,
  type GameState,
  listActions,
  playerEvents,
  playerView,
  preview,
  Random,
  seedStream,
  type World,
} from "@walkers-wake/engine";
import { carriable, crossingAt, DEFAULT_SETUP, isKeepsake } from "@walkers-wake/journey";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";
import { warmCost } from "../yardstick.ts";
import { FIRST_WORLDS } from "./game.ts";

/** Halfway through a Journey. */
const USUAL = { stage: 2, keepsakes: 4, hazards: 2, cards: 4 };
const POSITIONS = 15;
const [MOST_ACTIONS, MOST_ANSWERS] = [4, 64];

/** How many times the usual number there are. */
interface Scale {
  readonly keepsakes: number;
  readonly hand: number;
}

function positionsIn(worldId: string, scale: Scale): { world: World; state: GameState }[] {
  const { world, localId } = crossingAt(atlas, DEFAULT_SETUP, worldId, USUAL.stage);
  const wares = carriable(atlas, DEFAULT_SETUP);
  const keepsakes = wares.filter((id) => isKeepsake(atlas, id)).map(localId);
  const cards = wares.filter((id) => !isKeepsake(atlas, id)).map(localId);
  const hazards = world.acts.flatMap((act) => act.cards);
  return Array.from({ length: POSITIONS }, (_, place) => {
    const random = new Random(seedStream(`bench ${place}`, worldId));
    const some = (ids: readonly string[], count: number): string[] =>
      Array.from({ length: count }, () => random.pick(ids));
    const state = arrange(world, {
      energy: 3,
      hand: [...some(hazards, USUAL.hazards * scale.hand), ...some(cards, USUAL.cards * scale.hand)],
      keepsakes: some(keepsakes, USUAL.keepsakes * scale.keepsakes),
      playerDraw: some(cards, 10),
      worldDraw: some(hazards, 6),
    });
    return { world, state };
  });
}

/** Yardsticks for all that the table asks of the engine for one action: the legal ones, a preview, the action, its view. */
function actionCost(scale: Scale): number {
  const positions = FIRST_WORLDS.flatMap((id) => positionsIn(id, scale));
  const random = new Random(seedStream("bench", "moves"));
  return warmCost(() => {
    let actions = 0;
    for (let { world, state } of positions) {
      for (let left = MOST_ACTIONS; left > 0 && state.status === "playing"; left--, actions++) {
        const action = random.pick(listActions(availableActions(world, state), MOST_ANSWERS));
        preview(world, playerView(world, state), [action]);
        const outcome = advance(world, state, action);
        playerEvents(world, state, outcome.events);
        state = outcome.state;
      }
    }
    return actions;
  });
}

/** How many times as long an action takes with ten times the usual Keepsakes, or hand. */
export function tenfoldRatio(what: keyof Scale): number {
  const usual = { keepsakes: 1, hand: 1 };
  // The larger goes first, so that no compiling is left to flatter it.
  return actionCost({ ...usual, [what]: 10 }) / actionCost(usual);
}
