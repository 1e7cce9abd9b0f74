import {
  type Action,
  advance,
  availableActions,
  type CardId,
  type GameState,
  listActions,
  reduce,
  type World,
} from "@walkers-wake/engine";
import { MOST_ANSWERS } from "../bot.ts";
import { type Term, termsOf } from "./terms.ts";

/** What came of some actions on one position, for each way of answering their questions. Empty if one was refused. */
export interface Outcomes {
  readonly ways: readonly (readonly Term[])[];
  readonly asks: boolean;
  /** Whether each question that took exactly one hazard went straight on to hit it. */
  readonly aims: boolean;
}

const MOST_WAYS = 12;
/** A card that is still asking after this many answers is judged by what it has done so far. */
const MOST_QUESTIONS = 6;

/** Up to `most` of a list, from its first to its last. */
export function spreadOver<T>(list: readonly T[], most: number): readonly T[] {
  if (list.length <= most) return list;
  const stride = (list.length - 1) / Math.max(1, most - 1);
  return Array.from({ length: most }, (_, place) => list[list.length - 1 - Math.round(place * stride)] as T).reverse();
}

export function outcomesOf(world: World, from: GameState, actions: readonly Action[], subject: CardId): Outcomes {
  const found = { ways: [] as Term[][], asks: false, aims: true };
  const explore = (state: GameState, terms: Term[], room: number, depth: number): void => {
    const { choice } = state;
    if (!choice || state.status !== "playing" || depth === MOST_QUESTIONS) {
      found.ways.push(terms);
      return;
    }
    found.asks = true;
    const isTarget = choice.kind === "hazard" && choice.min === 1 && choice.max === 1;
    const answers = spreadOver(listActions(availableActions(world, state), MOST_ANSWERS), Math.min(room, 6));
    for (const answer of answers) {
      const { state: next, events } = advance(world, state, answer);
      if (isTarget && events[1]?.type !== "ProgressDealt") found.aims = false;
      explore(next, [...terms, ...termsOf(events, subject)], Math.floor(room / answers.length), depth + 1);
    }
  };
  let state = from;
  const terms: Term[] = [];
  for (const action of actions) {
    const result = reduce(world, state, action);
    if (!result.ok) return found;
    state = result.state;
    terms.push(...termsOf(result.events, subject));
  }
  explore(state, terms, MOST_WAYS, 0);
  return found;
}
