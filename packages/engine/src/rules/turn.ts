import { DOOR, EXIT_CARDS } from "../model/exit.ts";
import { HAND_SIZE, OVERRUN_HAZARDS } from "../model/limits.ts";
import { joined, where } from "../model/lists.ts";
import { BY_PLAYER, BY_RULES, type Card, withCounters } from "../model/state.ts";
import { type Draft, emit, roll } from "./draft.ts";
import { isOver, lose } from "./ending.ts";
import { countHazards, destroyInHand, idsOf, isHazard, playerCardsInHand, setFrozen, unfrozenCards } from "./hand.ts";
import { drawPlayerCards } from "./player-deck.ts";
import { changeBrace, changeEnergy, changeLight } from "./resources.ts";
import { tickTimers } from "./timers.ts";
import { addHazard, drawHazards, hasLaterAct } from "./world-deck.ts";

/** Step 1. A hook may pause for a choice, so the hooks and the rest of the turn wait on the stack. */
export function endTurn(draft: Draft): void {
  draft.state.betweenTurns = true;
  emit(draft, { type: "TurnEnded", cause: BY_PLAYER, turn: draft.state.turn });
  const { thriftEnergy } = draft.state.modifiers;
  if (thriftEnergy > 0 && unfrozenCards(draft).length > 0) changeEnergy(draft, thriftEnergy, BY_RULES);
  draft.stack.push({ kind: "nextTurn" }, { kind: "endOfTurnHooks" });
  tickTimers(draft);
}

/** The rest of step 1. It follows the timers, so that what has just hatched acts too. */
export function queueEndOfTurnHooks(draft: Draft): void {
  const { world, state, stack } = draft;
  for (let i = state.hand.length - 1; i >= 0; i--) {
    const card = state.hand[i] as Card;
    if (isHazard(world, card)) stack.push({ kind: "endOfTurn", cardId: card.id });
  }
}

/** Steps 2 to 9. */
export function nextTurn(draft: Draft): void {
  tidyHand(draft);
  changeLight(draft, -1, BY_RULES);
  tickFrost(draft);
  startTurn(draft);
}

/** Steps 5 to 9, where the first turn starts. */
export function startTurn(draft: Draft): void {
  const { state } = draft;
  state.turn += 1;
  state.betweenTurns = false;
  state.discardsLeft = 1 + Math.min(state.discardsLeft, state.modifiers.savedDiscards);
  state.playsThisTurn = 0;
  emit(draft, { type: "TurnStarted", cause: BY_RULES, turn: state.turn, discardsLeft: state.discardsLeft });
  changeEnergy(draft, 1, BY_RULES);
  keepPressure(draft);
  if (isOver(draft)) return;
  drawHazards(draft, hazardsDue(countHazards(draft)), BY_RULES);
  drawPlayerCards(draft, HAND_SIZE + state.modifiers.extraHandSize - state.hand.length, BY_RULES);
  const hazards = countHazards(draft);
  if (hazards >= OVERRUN_HAZARDS || hazards === state.hand.length) lose(draft, "overrun", BY_RULES);
  else landSnatches(draft);
}

function tidyHand(draft: Draft): void {
  const { state } = draft;
  // `discardFromHand` in one pass: this is the commonest step of a search, and the bench shows the difference.
  const kept: Card[] = [];
  const unplayed: Card[] = [];
  for (const card of state.hand) (card.frozen || isHazard(draft.world, card) ? kept : unplayed).push(card);
  if (unplayed.length > 0) {
    emit(draft, { type: "CardsDiscarded", cause: BY_RULES, cards: unplayed, from: "hand" });
    state.playerDiscard = joined(state.playerDiscard, unplayed);
    state.hand = kept;
  }
  if (state.played.length > 0) {
    emit(draft, { type: "CardsDiscarded", cause: BY_RULES, cards: state.played, from: "played" });
    state.playerDiscard = joined(state.playerDiscard, state.played);
    state.played = [];
  }
  const { keptProgress } = state.modifiers;
  const falls = (card: Card): boolean => (card.progress ?? 0) > keptProgress;
  const reset = (card: Card): Card => (falls(card) ? withCounters(card, card.frozen, keptProgress) : card);
  if (!state.hand.some(falls)) return;
  const cards = where(state.hand, falls).map(reset);
  state.hand = state.hand.map(reset);
  emit(draft, { type: "ProgressReset", cause: BY_RULES, cards });
}

function tickFrost(draft: Draft): void {
  const frozen = where(draft.state.hand, (card) => card.frozen !== undefined);
  if (frozen.length === 0) return;
  const cards = setFrozen(draft, idsOf(frozen), (card) => (card.frozen ?? 1) - 1);
  emit(draft, { type: "FrostTicked", cause: BY_RULES, cards });
  const thawed = cards.filter((card) => !card.frozen);
  if (thawed.length > 0) emit(draft, { type: "CardsThawed", cause: BY_RULES, cards: thawed, by: "time" });
}

function hasWayOut(draft: Draft): boolean {
  const { state } = draft;
  // The last act always holds The Walker.
  if (hasLaterAct(draft) || state.worldDraw.some((id) => EXIT_CARDS.includes(id))) return true;
  const zones = [state.hand, state.worldTop, state.playerTop, state.playerDraw, state.playerDiscard];
  return zones.some((zone) => zone.some((card) => EXIT_CARDS.includes(card.templateId)));
}

/** Step 6: the way out cannot be lost, and waiting is never free. */
function keepPressure(draft: Draft): void {
  const { world, state } = draft;
  const hasHazardToDraw = hasLaterAct(draft) || state.worldTop.length + state.worldDraw.length > 0;
  if (!hasWayOut(draft)) addHazard(draft, DOOR, "top", BY_RULES);
  else if (!hasHazardToDraw && countHazards(draft) === 0) addHazard(draft, world.threat, "top", BY_RULES);
}

function hazardsDue(held: number): number {
  if (held <= 1) return 2;
  return held < OVERRUN_HAZARDS ? 1 : 0;
}

function landSnatches(draft: Draft): void {
  const { state } = draft;
  const queued = state.pendingSnatches;
  if (queued === 0) return;
  const absorbed = Math.min(queued, state.braceCharges);
  const victims = roll(draft, "effectsStream", (random) => random.take(playerCardsInHand(draft), queued - absorbed));
  const taken = victims.length;
  state.pendingSnatches = 0;
  emit(draft, { type: "SnatchesLanded", cause: BY_RULES, absorbed, taken, fizzled: queued - absorbed - taken });
  changeBrace(draft, -absorbed, BY_RULES);
  destroyInHand(draft, idsOf(victims), "snatch", BY_RULES);
}
