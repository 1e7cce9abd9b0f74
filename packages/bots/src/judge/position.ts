import { type Card, type GameState, type Outcome, SUMMON_DOOR } from "@walkers-wake/engine";
import { deckStrength, diminishing, log, raised } from "./curves.ts";
import { keptCost } from "./hazards.ts";
import { lastingScore } from "./lasting.ts";
import type { Ratings } from "./rate.ts";
import { WEIGHTS as W } from "./weights.ts";

const WON = 80;
const LOST = -150;
/** A way out that is still in the player's deck is further off than one in the world deck. */
const UNOPENED_EXIT = 4;
/** A deck that cannot clear the Door, with half as much again to spare, is on its way to a lost run. */
const SHORT_OF_DOOR = 40;
/** One that cannot clear it at all is close to lost, however long it might stay alive. */
const NO_WAY_OUT = 60;
const USUAL_HAZARDS = 2;
const NO_CARDS: readonly Card[] = [];

/** The player's cards, wherever they lie, and the heat and Light that they can use. */
export function deckScore(
  { cards, starterStrength, doorCost, deepest, later, hazardCount }: Ratings,
  state: GameState,
  snatched: readonly Card[] = NO_CARDS,
): number {
  // The share of the run that is to come.
  const ahead = Math.min(1, ((later[state.act]?.count ?? 0) + state.worldDraw.length) / hazardCount);
  const summon = cards.get(SUMMON_DOOR);
  let bulk = 0;
  let reach = 0;
  let power = 0;
  let doorReach = 0;
  let lamps = 0;
  let exits = 0;
  let canThaw = false;
  const piles = [
    state.hand,
    state.played,
    state.playerTop,
    state.playerDraw,
    state.playerDiscard,
    state.held,
    snatched,
  ];
  for (let place = 0; place < piles.length; place++) {
    const pile = piles[place] as readonly Card[];
    for (let index = 0; index < pile.length; index++) {
      const { templateId } = pile[index] as Card;
      const rating = cards.get(templateId);
      if (!rating) continue;
      if (rating === summon) exits++;
      bulk += rating.bulk;
      reach += rating.reach;
      power += rating.power;
      doorReach += rating.doorReach;
      lamps += rating.lamp;
      canThaw ||= rating.thaws;
    }
  }
  const heat = W.heat * diminishing(state.heat, W.heatPlenty) * (canThaw ? 1 : ahead / 2);
  const weight = W.deckLate + (W.deckEarly - W.deckLate) * ahead;
  // Measured from the starter deck, or drawing hazards would itself seem to change the deck.
  const strength = weight * (deckStrength(power, bulk) - starterStrength);
  const shortfall =
    W.shortReach * raised(Math.max(0, W.enoughReach - reach), 2) +
    SHORT_OF_DOOR * Math.max(0, 1.5 - doorReach / doorCost) +
    (doorReach < doorCost ? NO_WAY_OUT : 0);
  // Being able to aim at the hazards of later turns, which a search of this turn cannot see the use of.
  const sight =
    deepest === 0
      ? 0
      : W.storedLight * diminishing(state.light, deepest) + W.lampLight * diminishing(lamps, W.lampPlenty);
  return strength - shortfall + sight + heat - UNOPENED_EXIT * Math.min(1, exits);
}

function isIn(cards: readonly Card[], { id }: Card): boolean {
  for (const card of cards) if (card.id === id) return true;
  return false;
}

/** What the hazards that were kept, and the cards that are locked, do to the coming turn. */
function handCost({ hazards }: Ratings, before: GameState, state: GameState): number {
  let cost = 0;
  let taken = 0;
  for (const card of state.hand) {
    const hazard = hazards.get(card.templateId);
    if (hazard) {
      cost += isIn(before.hand, card) ? keptCost(hazard, card) : W.burden * hazard.burden;
    } else if (card.frozen) {
      cost += W.frozen * card.frozen;
    }
    if (hazard || card.frozen) taken++;
  }
  return cost + W.crowding * raised(Math.max(0, taken - USUAL_HAZARDS), 2);
}

function snatchedIn(events: Outcome["events"]): readonly Card[] {
  for (const event of events) if (event.type === "CardsDestroyed" && event.by === "snatch") return event.cards;
  return NO_CARDS;
}

export function finalScore({ stakes }: Ratings, state: GameState): number {
  return (state.status === "won" ? WON : LOST) + (stakes?.(state) ?? 0);
}

/** The hazards that are still to be drawn. */
function burdenAhead({ later, hazards }: Ratings, state: GameState): number {
  let burden = later[state.act]?.burden ?? 0;
  for (const card of state.worldTop) burden += hazards.get(card.templateId)?.burden ?? 0;
  for (const templateId of state.worldDraw) burden += hazards.get(templateId)?.burden ?? 0;
  return burden;
}

/** The part of a score that ending the turn leaves much as it is, with the `energy` that the next turn starts with. */
export function standing(ratings: Ratings, state: GameState, energy: number, snatched?: readonly Card[]): number {
  return (
    W.energy * diminishing(energy, W.energyPlenty) +
    lastingScore(ratings.lasting, state) +
    deckScore(ratings, state, snatched) -
    W.burden * burdenAhead(ratings, state)
  );
}

/**
 * How good it was to end the turn at `before`, in points.
 * It ignores which cards were then dealt or snatched, so that one sample of them is as good as many.
 */
export function scoreTurn(ratings: Ratings, before: GameState, { state, events }: Outcome): number {
  if (state.status !== "playing") return finalScore(ratings, state);
  const snatched = state.destroyed.length > before.destroyed.length ? snatchedIn(events) : NO_CARDS;
  return (
    standing(ratings, state, state.energy, snatched) +
    W.hp * state.hp +
    W.lowHp * log(state.hp) +
    W.light * diminishing(state.light, W.heatPlenty) +
    W.maxHp * state.maxHp +
    W.brace * diminishing(state.braceCharges, W.heatPlenty) -
    W.snatch * snatched.length -
    handCost(ratings, before, state) +
    (ratings.stakes?.(state) ?? 0)
  );
}
