// What each thing that can be chosen is worth, by paired trials. A thing is measured when it is first asked about.
import { arrange, BASE_HP, type Card, COUNT, type GameState, stepsOf } from "@walkers-wake/engine";
import { type Atlas, WORLD_COUNT } from "@walkers-wake/journey";
import { keepsakeScore } from "../../judge/lasting.ts";
import { deckScore } from "../../judge/position.ts";
import type { Ratings } from "../../judge/rate.ts";
import { remembered, rememberedFor } from "../../remembered.ts";
import type { Ending } from "../../search/solve.ts";
import { playTurns } from "../../trials/bench.ts";

import { type Fit, fitOf } from "./fit.ts";
import { outingOf, type Position, positionsOf, TURN_STEPS } from "./proving.ts";

export interface Measures {
  /** Each time that it is drawn, against the card that would have been. */
  card(id: string): Fit;
  /** What the card that would have been drawn is worth, against none. */
  usualCard(): Fit;
  /** How much of a place in hand a card takes: 1, less what it draws. */
  bulk(id: string): number;
  /** Over one world. An Omen is a keepsake. */
  keepsake(id: string): Fit;
  maxHp(): Fit;
  /** The health that is left at the end of a world, and of a phase in its Mask. */
  world(id: string): Fit;
  mask(worldId: string): Fit;
}

/** The turns of a usual world. */
export const WORLD_TURNS = 11;
/** For what needs more than the turn in which it is drawn. */
const LONG_TRIAL = 3;
/** In points. Without it, one lucky deal would decide. */
const MOST_SWING = 10;
/** The share of a world that is left when a card is first drawn. */
const LASTS = 0.8;
/** A card or an energy each turn shows about this share, in a long trial, of what it shows in trials of one turn. */
const KEPT = 0.55;
const HP_STEP = 2;
const WORLD_OUTINGS = 24;

const controls = rememberedFor(({ ratings, state }: Position) =>
  remembered((turns) => playTurns(ratings, state, Number(turns), TURN_STEPS).score),
);

function swing(position: Position, turns: number, score: number): number {
  return Math.max(-MOST_SWING, Math.min(MOST_SWING, score - controls(position)(String(turns))));
}

function entering({ ratings, state, localId }: Position, id: string): Card {
  return { ...(arrange(ratings.world, { hand: [localId(id)] }).hand[0] as Card), id: state.nextId };
}

function lastDrawn({ ratings, state }: Position): Card | undefined {
  return state.hand.findLast(({ templateId, frozen }) => !frozen && ratings.cards.has(templateId));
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

/** What having a card in the deck is taken to be worth is what the trial is to find, so it is left out of the score. */
function scoreWithout(ratings: Ratings, { score, state }: Ending, card: Card): number {
  return state.status === "playing"
    ? score - deckScore(ratings, state) + deckScore(ratings, without(state, card))
    : score;
}

function measuresFor(atlas: Atlas): Measures {
  const over = (gainIn: (position: Position) => number | null): Fit =>
    fitOf(
      positionsOf(atlas).flatMap((position) => {
        const gain = gainIn(position);
        return gain === null ? [] : [{ leaning: position.leaning, gain }];
      }),
    );

  const keepsake = remembered((id) => {
    const template = atlas.templates[id];
    // What can happen once in a world is no likelier in a long one.
    const isOnce = template?.triggers?.every(({ limit }) => limit?.world) && !template.changes;
    return over((position) => {
      const { ratings, state } = position;
      // One that fires every so often is met at each point of its count.
      const count = state.nextId % (template?.triggers?.find(({ every }) => every)?.every ?? 1);
      const entered = entering(position, id);
      const card = count > 0 ? { ...entered, marks: { ...entered.marks, [COUNT]: count } } : entered;
      if (state.keepsakes.some(({ templateId }) => templateId === card.templateId)) return null;
      const tried = { ...state, keepsakes: [...state.keepsakes, card], nextId: card.id + 1 };
      const ending = playTurns(ratings, tried, LONG_TRIAL, TURN_STEPS);
      const isHeld = ending.state.status === "playing" && ending.state.keepsakes.some((each) => each.id === card.id);
      const guessed = isHeld ? keepsakeScore(ratings.lasting, ending.state, card) : 0;
      return (
        (swing(position, LONG_TRIAL, ending.score - guessed) * (isOnce ? WORLD_TURNS / 2 : WORLD_TURNS)) / LONG_TRIAL
      );
    });
  });

  /** A keepsake that a card has made is worth what was measured of it for the rest of the world, and not the judge's guess. */
  const correction = (position: Position, { state }: Ending, made: readonly string[]): number =>
    made.reduce((sum, id) => {
      const card = state.keepsakes.find(
        (each) => each.id > position.state.nextId && each.templateId === position.localId(id),
      );
      if (!card || state.status !== "playing") return sum;
      return sum + LASTS * keepsake(id)(position.leaning) - keepsakeScore(position.ratings.lasting, state, card);
    }, 0);

  const card = remembered((id) => {
    const template = atlas.templates[id];
    const turns = template?.kind === "player" && template.retain ? LONG_TRIAL : 1;
    const made = (template ? stepsOf(template) : []).flatMap(({ effect }) =>
      effect.kind === "GainKeepsake" && template?.kind === "player" && template.exhaust ? [effect.template] : [],
    );
    return over((position) => {
      const { ratings, state } = position;
      const replaced = lastDrawn(position);
      if (!replaced) return null;
      const drawn = entering(position, id);
      const hand = state.hand.map((each) => (each === replaced ? drawn : each));
      const tried = { ...state, hand, playerDiscard: [...state.playerDiscard, replaced], nextId: drawn.id + 1 };
      const ending = playTurns(ratings, tried, turns, TURN_STEPS);
      return KEPT * swing(position, turns, scoreWithout(ratings, ending, drawn)) + correction(position, ending, made);
    });
  });

  const usualCard = remembered(() =>
    over((position) => {
      const { ratings, state } = position;
      const missed = lastDrawn(position);
      if (!missed) return null;
      const tried = { ...without(state, missed), playerDiscard: [...state.playerDiscard, missed] };
      return -KEPT * swing(position, 1, playTurns(ratings, tried, 1, TURN_STEPS).score);
    }),
  );

  const bulk = (id: string): number => {
    const [position] = positionsOf(atlas);
    return position?.ratings.cards.get(position.localId(id))?.bulk ?? 1;
  };

  const maxHp = remembered(() =>
    over((position) => {
      const { ratings, state } = position;
      const tried = { ...state, hp: state.hp - HP_STEP, maxHp: state.maxHp - HP_STEP };
      return -swing(position, LONG_TRIAL, playTurns(ratings, tried, LONG_TRIAL, TURN_STEPS).score) / HP_STEP;
    }),
  );

  const healthAfter = (isWake: boolean): Measures["world"] =>
    remembered((worldId) =>
      fitOf(
        Array.from({ length: WORLD_OUTINGS }, (_, index) => {
          const { leaning, last } = outingOf(atlas, worldId, isWake, index);
          return { leaning, gain: (last.status === "won" ? BASE_HP + last.hp : 0) / (isWake ? WORLD_COUNT : 1) };
        }),
      ),
    );
  return { card, usualCard: () => usualCard(""), bulk, keepsake, maxHp: () => maxHp(""), world: healthAfter(false), mask: healthAfter(true) };
}

export const measuresOf = rememberedFor(measuresFor);
