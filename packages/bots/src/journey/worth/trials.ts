// Paired trials of one turn: a position is played with a thing and without it, on the same deal. Over more turns the
// two deals drift apart, and a trial measures mostly luck.
import { advance, arrange, type Card, COUNT, type GameState, rememberedFor } from "@walkers-wake/engine";
import { END_TURN } from "../../bot.ts";
import { keepsakeScore } from "../../judge/lasting.ts";
import { deckScore, scoreTurn } from "../../judge/position.ts";
import type { Ending } from "../../search/solve.ts";
import { playTurns } from "../../trials/bench.ts";
import { type Position, TURN_STEPS } from "./proving.ts";

/** In points. Without it, one lucky deal would decide. */
const MOST_SWING = 8;
const HP_STEP = 2;

const swing = (gain: number): number => Math.max(-MOST_SWING, Math.min(MOST_SWING, gain));

function play({ ratings }: Position, state: GameState, turns = 1): Ending {
  return playTurns(ratings, state, turns, TURN_STEPS);
}

const control = rememberedFor((position: Position) => play(position, position.state).score);
const longControl = rememberedFor((position: Position) => play(position, position.state, 2).score);

function entering({ ratings, state, localId }: Position, id: string): Card {
  return { ...(arrange(ratings.world, { hand: [localId(id)] }).hand[0] as Card), id: state.nextId };
}

function without(state: GameState, { id }: Card): GameState {
  const others = (pile: readonly Card[]): Card[] => pile.filter((card) => card.id !== id);
  const { hand, playerTop, playerDraw, playerDiscard } = state;
  return {
    ...state,
    hand: others(hand),
    playerTop: others(playerTop),
    playerDraw: others(playerDraw),
    playerDiscard: others(playerDiscard),
  };
}

/** The position with its last card not drawn, or null if it has none. */
function cardShort({ ratings, state }: Position): GameState | null {
  const last = state.hand.findLast(({ templateId, frozen }) => !frozen && ratings.cards.has(templateId));
  return last ? { ...without(state, last), playerDiscard: [...state.playerDiscard, last] } : null;
}

/** What the card that was drawn last is worth, against none. */
export function tryUsualCard(position: Position): number | null {
  const short = cardShort(position);
  return short && swing(control(position) - play(position, short).score);
}

/**
 * What a card gains in the place of the one that was drawn last. The judge's guess at having it in the deck is left
 * out, and `made` gives the measured worth of each keepsake that it may make.
 */
export function tryCard(position: Position, id: string, made: ReadonlyMap<string, number>): number | null {
  const { ratings, localId } = position;
  const short = cardShort(position);
  if (!short) return null;
  const card = entering(position, id);
  const template = ratings.world.templates[card.templateId];
  const isKept = template?.kind === "player" && template.retain;
  const { score, state } = play(
    position,
    { ...short, hand: [...short.hand, card], nextId: card.id + 1 },
    isKept ? 2 : 1,
  );
  let gain = score - (isKept ? longControl : control)(position);
  if (state.status !== "playing") return swing(gain);
  gain += deckScore(ratings, without(state, card)) - deckScore(ratings, state);
  let lasting = 0;
  for (const [madeId, worth] of made) {
    const kept = state.keepsakes.find((each) => each.id > card.id && each.templateId === localId(madeId));
    if (!kept) continue;
    gain -= keepsakeScore(ratings.lasting, state, kept);
    lasting += worth;
  }
  return swing(gain) + lasting;
}

/** From the end of the turn before to the end of this one, less the first of those two ends, which would count twice. */
function roundScore(position: Position, eve: GameState, card?: Card): number {
  const { ratings } = position;
  const dawn = advance(ratings.world, eve, END_TURN);
  // A keepsake that loses the run before its round begins has been measured well enough.
  if (card && dawn.state.status === "lost") return Number.NEGATIVE_INFINITY;
  if (dawn.state.status !== "playing" || dawn.state.turn === eve.turn) return Number.NaN;
  const { score, state } = play(position, dawn.state);
  // The judge's own guess at the keepsake falls as the turns pass.
  const guess = (at: GameState): number =>
    card && at.status === "playing" ? keepsakeScore(ratings.lasting, at, card) : 0;
  return score - guess(state) - scoreTurn(ratings, eve, dawn) + guess(dawn.state);
}

const roundControl = rememberedFor((position: Position) =>
  position.eve ? roundScore(position, position.eve) : Number.NaN,
);

/** What a keepsake or an Omen gains in one whole round. */
export function tryKeepsake(position: Position, id: string): number | null {
  const { eve, ratings } = position;
  const entered = entering(position, id);
  if (!eve || eve.keepsakes.some(({ templateId }) => templateId === entered.templateId)) return null;
  // One that fires every so often is met at each point of its count.
  const count =
    entered.id % (ratings.world.templates[entered.templateId]?.triggers?.find(({ every }) => every)?.every ?? 1);
  const card = count > 0 ? { ...entered, marks: { ...entered.marks, [COUNT]: count } } : entered;
  const tried = { ...eve, keepsakes: [...eve.keepsakes, card], nextId: card.id + 1 };
  const gain = roundScore(position, tried, card) - roundControl(position);
  return Number.isNaN(gain) ? null : swing(gain);
}

export function tryMaxHp(position: Position): number {
  const { state } = position;
  const tried = { ...state, hp: state.hp - HP_STEP, maxHp: state.maxHp - HP_STEP };
  return swing(longControl(position) - play(position, tried, 2).score) / HP_STEP;
}
