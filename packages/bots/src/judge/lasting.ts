import { type Card, type GameState, readCounter } from "@walkers-wake/engine";
import { diminishing } from "./curves.ts";

/** What the things are worth, in points, whose use lies in later turns. `turns` is how many the run has left. */
export interface Lasting {
  /** The counters that have a worth of their own in this world. */
  readonly counters: readonly string[];
  /** Whether any mark stays on a card that has left the hand. */
  readonly marksStay: boolean;
  counter(name: string, value: number): number;
  /** What one more of a counter is worth, over its whole range. */
  slope(name: string): number;
  keepsake(templateId: string, turns: number): number;
  /** One of a mark, on a card of this template. */
  mark(name: string, templateId: string, turns: number): number;
  /** For one that acts by being in hand: how much better a card is than the next, or what a hazard's powers do. */
  presence(templateId: string): number | undefined;
}

export const NOTHING_LASTS: Lasting = {
  counters: [],
  marksStay: false,
  counter: () => 0,
  slope: () => 0,
  keepsake: () => 0,
  mark: () => 0,
  presence: () => undefined,
};

const USUAL_TURNS = 17;
const FEWEST_LEFT = 3;
/** The turns that are taken to be left when a card is rated, with no position to go by. */
export const MIDWAY = 9;
const MARK_PLENTY = 10;

function marksScore(lasting: Lasting, cards: readonly Card[], turns: number): number {
  let score = 0;
  for (const { marks, templateId } of cards) {
    if (!marks) continue;
    for (const name in marks)
      score += lasting.mark(name, templateId, turns) * diminishing(marks[name] as number, MARK_PLENTY);
  }
  return score;
}

/** It goes by the turn alone, so all of a turn's lines agree. */
function turnsLeft({ turn }: GameState): number {
  return Math.max(FEWEST_LEFT, USUAL_TURNS - turn);
}

/** What one keepsake adds to `lastingScore`. */
export function keepsakeScore(lasting: Lasting, state: GameState, { templateId }: Card): number {
  return lasting.keepsake(templateId, turnsLeft(state));
}

/** The counters, keepsakes and marks of a position. */
export function lastingScore(lasting: Lasting, state: GameState): number {
  if (lasting === NOTHING_LASTS) return 0;
  const turns = turnsLeft(state);
  let score = 0;
  for (const name of lasting.counters) score += lasting.counter(name, readCounter(state, name));
  for (const { templateId } of state.keepsakes) score += lasting.keepsake(templateId, turns);
  const { hand, played, keepsakes, playerTop, playerDraw, playerDiscard, held, worldTop } = state;
  score += marksScore(lasting, hand, turns) + marksScore(lasting, keepsakes, turns);
  if (!lasting.marksStay) return score;
  for (const pile of [played, playerTop, playerDraw, playerDiscard, held, worldTop])
    score += marksScore(lasting, pile, turns);
  return score;
}
