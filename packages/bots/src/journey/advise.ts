import { advance, availableActions, checkAction, type GameState, sampleState, type World } from "@walkers-wake/engine";
import { type Atlas, type JourneyAction, type JourneyView, stageOf } from "@walkers-wake/journey";
import type { Bot, Plan } from "../bot.ts";
import { flee } from "../players/flee.ts";
import { random } from "../players/random.ts";
import { choosePick, DEFAULT_DRAFT, type DraftPolicy, NO_DRAFT, RANDOM_DRAFT } from "./choose.ts";
import { ratingsIn } from "./ground/ground.ts";

/** The bots that judge nothing in a world judge nothing between worlds either. */
export function draftOf(bot: Bot): DraftPolicy {
  return bot === random || bot === flee ? RANDOM_DRAFT : DEFAULT_DRAFT;
}

/** A search plays on past a draft, where the true world stops to ask. */
function upToDraft(world: World, sample: GameState, plan: Plan): Plan {
  let state = sample;
  for (const [place, action] of plan.entries()) {
    if (place > 0 && (state.choice?.kind === "boon" || checkAction(world, state, action))) return plan.slice(0, place);
    if (place < plan.length - 1) ({ state } = advance(world, state, action));
  }
  return plan;
}

/**
 * What a bot would do next: one Pick, or a plan in the present world. It is empty only once the Journey is over.
 * Like a bot, it keeps nothing of a Journey between calls.
 */
export function adviseJourney(
  atlas: Atlas,
  view: JourneyView,
  bot: Bot,
  draft: DraftPolicy = draftOf(bot),
): readonly JourneyAction[] {
  const { run, question, status } = view;
  if (status !== "playing") return [];
  if (question || !run) return [choosePick(atlas, view, draft)];
  const { world } = stageOf(atlas, view);
  const sample = sampleState(world, run, "advice");
  const available = availableActions(world, sample);
  if (bot === random) return bot(world, run, available);
  const ratings = ratingsIn(atlas, view, run, draft !== NO_DRAFT);
  return upToDraft(world, sample, bot(ratings.world, run, available, ratings));
}
