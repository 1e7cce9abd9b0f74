import {
  type CardId,
  type GameEvent,
  type GameState,
  type Outcome,
  type PlayerView,
  playerView,
  sampleState,
} from "@walkers-wake/engine";
import type { Plan } from "../bot.ts";
import { listMoves } from "./moves.ts";
import { commits, follow, type Search, shareOf, step } from "./solve.ts";

export interface Effort {
  /** How many deals an action of unknown outcome is tried on, when it comes first and when it comes later. */
  readonly samples: number;
  readonly laterSamples: number;
  /** The steps after which the search only finishes the lines that it has begun. */
  readonly steps: number;
}

export interface RatedPlan {
  readonly plan: Plan;
  readonly score: number;
}

function isNews(event: GameEvent): boolean {
  switch (event.type) {
    case "CardsDrawn":
    case "HazardsDrawn":
    case "HazardsExiled":
    case "HazardsRevealed":
    case "CardsFrozen":
      return true;
    case "CardsDiscarded":
      return event.cause.kind === "hook";
    case "ChoiceRequested":
      return event.choice.kind === "boon";
    default:
      return false;
  }
}

/** A sample's next card id is a guess, so a plan cannot name a card that it makes. Drawing one is news anyway. */
function showsNews({ events }: Outcome): boolean {
  return events.some(isNews);
}

export function sampleOf(search: Search, view: PlayerView, index: number): GameState {
  return sampleState(search.ratings.world, view, `${view.turn} ${index}`);
}

/**
 * The ways to go on with this turn, best first. Each runs up to the first action whose outcome the player cannot know,
 * and scores the mean of its best endings over samples of that outcome.
 */
export function ratePlans(search: Search, view: PlayerView, effort: Effort): RatedPlan[] {
  const { ratings } = search;
  const plans: RatedPlan[] = [];
  const isBlind = view.hand.some((card) => card.templateId === null) || isMasked(view);

  const visit = (
    state: GameState,
    path: Plan,
    passed: readonly CardId[],
    isCommitted: boolean,
    limit: number,
  ): void => {
    const moves = listMoves(ratings, state, passed, isCommitted);
    let samples: GameState[] | undefined;
    for (const [index, move] of moves.entries()) {
      const plan = [...path, move.action];
      if (moves.length === 1 && path.length === 0) {
        plans.push({ plan, score: 0 });
        return;
      }
      const share = shareOf(search, limit, moves.length - index);
      const outcome = step(search, state, move);
      const goesOn = outcome.state.status === "playing" && outcome.state.turn === state.turn;
      if (isBlind || (goesOn && showsNews(outcome))) {
        const isFirst = path.length <= 1;
        const seen = samples ? view : playerView(ratings.world, state);
        samples ??= Array.from({ length: isFirst ? effort.samples : effort.laterSamples }, (_, deal) =>
          sampleOf(search, seen, deal),
        );
        const each = (share - search.steps) / samples.length;
        let total = 0;
        for (const sample of samples) {
          total += follow(search, sample, move, step(search, sample, move), search.steps + each).score;
        }
        plans.push({ plan, score: total / samples.length });
      } else if (goesOn && search.steps < share) {
        visit(outcome.state, plan, move.passed, commits(search, outcome), share);
      } else {
        plans.push({ plan, score: follow(search, state, move, outcome, share).score });
      }
    }
  };

  visit(sampleOf(search, view, 0), [], [], false, search.steps + effort.steps);
  return plans.sort((a, b) => b.score - a.score || a.plan.length - b.plan.length);
}

function isMasked({ choice }: PlayerView): boolean {
  return choice?.cause.kind === "hook" && choice.cause.card.templateId === null;
}
