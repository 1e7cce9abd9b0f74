import {
  type Atlas,
  advanceJourney,
  createJourney,
  type JourneyAction,
  type JourneyEvent,
  type JourneyOutcome,
  type JourneyState,
  journeyView,
  type Setup,
} from "@walkers-wake/journey";
import type { Bot } from "../bot.ts";
import { MAX_TURNS, MOST_ACTIONS } from "../run.ts";
import { adviseJourney } from "./advise.ts";
import type { DraftPolicy } from "./choose.ts";

export interface JourneyStep extends JourneyOutcome {
  readonly action: JourneyAction;
}

export interface BotJourney {
  /** Its status is still `playing` if a run stalled. */
  readonly state: JourneyState;
  readonly actions: readonly JourneyAction[];
  readonly events: readonly JourneyEvent[];
}

/** Plays on from any state, an action at a time, so that the caller can show progress or stop. */
export function* playJourneyOn(
  atlas: Atlas,
  from: JourneyState,
  bot: Bot,
  draft?: DraftPolicy,
): Generator<JourneyStep> {
  let state = from;
  let actions = 0;
  while (state.status === "playing" && (state.run?.turn ?? 0) <= MAX_TURNS && actions <= MOST_ACTIONS) {
    const plan = adviseJourney(atlas, journeyView(atlas, state), bot, draft);
    if (plan.length === 0) throw new Error("The bot has no move");
    for (const action of plan) {
      const outcome = advanceJourney(atlas, state, action);
      actions = outcome.state.run?.turn === state.run?.turn ? actions + 1 : 0;
      state = outcome.state;
      yield { action, state, events: outcome.events };
    }
  }
}

export function finishJourney(atlas: Atlas, opening: JourneyOutcome, bot: Bot, draft?: DraftPolicy): BotJourney {
  const steps = [...playJourneyOn(atlas, opening.state, bot, draft)];
  return {
    state: (steps.at(-1) ?? opening).state,
    actions: steps.map(({ action }) => action),
    events: [opening, ...steps].flatMap(({ events }) => events),
  };
}

export function playJourney(atlas: Atlas, bot: Bot, seed: string, setup?: Setup, draft?: DraftPolicy): BotJourney {
  return finishJourney(atlas, createJourney(atlas, seed, setup), bot, draft);
}
