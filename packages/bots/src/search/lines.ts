import { advance, type GameState, type PlayerView, revealsAnything } from "@walkers-wake/engine";
import { END_TURN, type Plan } from "../bot.ts";
import { isFutile } from "./futile.ts";
import { listMoves } from "./moves.ts";
import { type Move, type Node, nodeAfter, nodeAt } from "./nodes.ts";
import { type Ending, endAt, follow, type Search, shareOf, step } from "./solve.ts";

/** A way to go on with the turn, up to its end or to the first action whose outcome the player cannot know. */
export interface Line {
  readonly lead: Plan;
  readonly last: Move;
  /** Its best ending's score, on the sample that it was found on. */
  readonly score: number;
  /** Whether another sample could score it differently. */
  readonly isChancy: boolean;
}

/** A card that was made in a sample is foreseen, but the id that it gets is not, so no plan can go on to name it. */
function offersNewCard({ nextId }: GameState, state: GameState): boolean {
  if (state.nextId === nextId) return false;
  return state.choice?.kind === "pile" || state.hand.some(({ id }) => id >= nextId);
}

/** With a concealed hazard in play, any action may turn out otherwise than it does in a sample. */
export function isBlind({ hand, choice }: PlayerView): boolean {
  if (choice?.cause.kind === "hook" && choice.cause.card.templateId === null) return true;
  return hand.some((card) => card.templateId === null);
}

/** How much work goes into listing a turn's lines. */
export interface Listing {
  /** Each move that is left once these are spent is still played on to the turn's end, in one way. */
  readonly listSteps: number;
  /** If set, only this many of a position's first moves are. It needs moves that come likeliest first. */
  readonly listWidth?: number;
}

/** Discards come after every play, and boons and sets of cards in no order, so their places say nothing of their worth. */
function isRanked({ choice }: GameState, { action }: Move): boolean {
  return choice ? choice.kind !== "boon" && choice.max === 1 : action.type === "PlayCard";
}

/** The lines that start with `moves`, found on one sample of the view. */
export function listLines(
  search: Search,
  view: PlayerView,
  sample: GameState,
  moves: Move[],
  listing: Listing,
): Line[] {
  const { listSteps, listWidth = Number.POSITIVE_INFINITY } = listing;
  const lines: Line[] = [];
  const blind = isBlind(view);
  const visit = ({ state }: Node, lead: Plan, options: readonly Move[], limit: number): void => {
    for (const [index, last] of options.entries()) {
      const share = shareOf(search, limit, options.length - index);
      if (last.action === END_TURN) {
        lines.push({ lead, last, score: endAt(search, state, share).score, isChancy: blind });
        continue;
      }
      if (index >= listWidth && search.steps >= limit && lines.length > 0 && isRanked(state, last)) continue;
      const outcome = step(search, state, last.action);
      if (isFutile(search.ratings, state, last.action, outcome, options.length - 1)) continue;
      const goesOn = outcome.state.status === "playing" && outcome.state.turn === state.turn;
      const isChancy =
        blind ||
        (goesOn && (offersNewCard(sample, outcome.state) || revealsAnything(search.ratings.world, state, outcome)));
      if (goesOn && !isChancy && search.steps < share) {
        const next = nodeAfter(search.ratings, last, outcome);
        visit(next, [...lead, last.action], listMoves(search.ratings, next, "full"), share);
      } else {
        lines.push({ lead, last, score: follow(search, state, last, outcome, share).score, isChancy });
      }
    }
  };
  visit(nodeAt(sample), [], moves, search.steps + listSteps);
  return lines;
}

/** A line's best ending on another sample of the same view. */
export function tryLine(search: Search, { lead, last }: Line, sample: GameState, steps: number): Ending {
  const { world } = search.ratings;
  // These were listed on another sample. They are checked, as one that is not legal here too would be a leak.
  let state = sample;
  for (const action of lead) state = advance(world, state, action).state;
  search.steps += lead.length;
  if (last.action === END_TURN) return endAt(search, state, search.steps + steps);
  search.steps++;
  return follow(search, state, last, advance(world, state, last.action), search.steps + steps);
}
