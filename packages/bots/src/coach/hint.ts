import {
  advance,
  availableActions,
  type PlayerView,
  playerView,
  preview,
  revealsAnything,
  sampleState,
  type World,
} from "@walkers-wake/engine";
import type { Bot, Plan } from "../bot.ts";
import { expert } from "../players/expert.ts";

/** A card that asks without end is advised on no further than this many actions. */
const MOST_ACTIONS = 6;

/**
 * The expert's next move, with its answer to each choice that is sure to follow. Beside a concealed hazard the expert
 * plans one action at a time, so it is asked again for as long as nothing new would have been shown.
 */
export function hintFor(world: World, view: PlayerView, bot: Bot = expert): Plan {
  let state = sampleState(world, view, 0);
  const move: Plan[number][] = [];
  let planned = bot(world, view, availableActions(world, state));
  for (let [action] = planned; action; [action] = planned) {
    if (move.length > 0 && action.type !== "Choose") break;
    move.push(action);
    planned = planned.slice(1);
    const outcome = advance(world, state, action);
    if (revealsAnything(world, state, outcome)) break;
    ({ state } = outcome);
    if (planned.length === 0 && move.length < MOST_ACTIONS && preview(world, view, move)?.asks)
      planned = bot(world, playerView(world, state), availableActions(world, state));
  }
  return move;
}
