import { DOOR, EXIT_CARDS } from "../model/exit.ts";
import { HAND_SIZE, MAX_VALUE, OVERRUN_HAZARDS } from "../model/limits.ts";
import { added, countOf, joined, replaced, where } from "../model/lists.ts";
import { kitBy } from "../model/rulebook.ts";
import { BY_PLAYER, BY_RULES, type Card, lasting, NO_CARDS, withCounters } from "../model/state.ts";
import { changed } from "../read/read.ts";
import { type Draft, emit, roll } from "./draft.ts";
import { lose } from "./ending.ts";
import { alterInHand, countHazards, destroyInHand, idsOf, playerCardsInHand, unshielded } from "./hand.ts";
import { driftMarks, onLeaving } from "./marks.ts";
import { happen } from "./moments.ts";
import { drawPlayerCards } from "./player-deck.ts";
import { BRACE, counterMoved, ENERGY, moveCounter } from "./resources.ts";
import { addHazard, drawHazards, hasLaterAct } from "./world-deck.ts";

const [NEXT_TURN, HOOKS, TIMERS] = [{ kind: "nextTurn" }, { kind: "endOfTurnHooks" }, { kind: "timers" }] as const;

/** A hook or a trigger may pause for a choice, so step 1 and the rest of the turn wait on the stack. */
export const endTurn = (draft: Draft): void => {
  draft.state.betweenTurns = true;
  emit(draft, { type: "TurnEnded", cause: BY_PLAYER, turn: draft.state.turn });
  draft.stack.push(NEXT_TURN);
  draft.stack.push(HOOKS);
  if (draft.rules.hasTimers) draft.stack.push(TIMERS);
  draft.floor = draft.stack.length;
  if (draft.rules.heard.turnEnd) happen(draft, "turnEnd", { from: "rules" });
};

/** The rest of step 1. It follows the timers, so that what has just hatched acts too. */
export const queueEndOfTurnHooks = ({ rules, state, stack }: Draft): void => {
  for (let i = state.hand.length - 1; i >= 0; i--) {
    const card = state.hand[i] as Card;
    const { isHazard, hasIntents, depth } = kitBy(rules, card.id, card.templateId);
    if (!isHazard) continue;
    // Every hazard that could be unseen waits for an intent, or the stack would tell which of those have one.
    if (depth > 0 ? rules.hasUnseenIntents : hasIntents) stack.push({ kind: "intent", cardId: card.id });
    stack.push({ kind: "endOfTurn", cardId: card.id });
  }
};

/** Steps 2 to 9. They are one step of the stack, so what they set off waits until all are done. */
export const nextTurn = (draft: Draft): void => {
  tidyHand(draft);
  resetProgress(draft);
  for (const resource of draft.rules.drifting) moveCounter(draft, resource, resource.eachTurn, BY_RULES);
  if (draft.rules.driftingMarks.length > 0) driftMarks(draft);
  tickFrost(draft);
  startTurn(draft);
};

/** Steps 5 to 9, where the first turn starts. */
export const startTurn = (draft: Draft): void => {
  const { state } = draft;
  const { altered } = draft.rules;
  state.discardsLeft = altered.discards ? changed(draft, "discards", 1) : 1;
  state.turn += 1;
  state.betweenTurns = false;
  state.playsThisTurn = 0;
  state.history = lasting(state.history);
  state.fired = lasting(state.fired);
  emit(draft, { type: "TurnStarted", cause: BY_RULES, turn: state.turn, discardsLeft: state.discardsLeft });
  moveCounter(draft, ENERGY, 1, BY_RULES);
  // The first act opens in the deal, as the others do. Before it, a card drawn would only be one fewer dealt.
  if (state.turn === 1 && draft.rules.heard.actStart) happen(draft, "actStart", { from: "rules" });
  const held = countHazards(draft);
  keepPressure(draft, held);
  const others = state.hand.length - held;
  drawHazards(draft, hazardsDue(held), BY_RULES);
  const met = state.hand.length - others;
  const handSize = altered.handSize ? changed(draft, "handSize", HAND_SIZE) : HAND_SIZE;
  drawPlayerCards(draft, handSize - state.hand.length, BY_RULES);
  // Only a trigger can bring or take any other card meanwhile.
  const hazards = draft.rules.heard.draw || draft.rules.heard.actStart ? countHazards(draft) : met;
  if (hazards >= OVERRUN_HAZARDS || hazards === state.hand.length) lose(draft, "overrun", BY_RULES);
  else landSnatches(draft);
  if (draft.rules.heard.turnStart) happen(draft, "turnStart", { from: "rules" });
};

const tidyHand = (draft: Draft): void => {
  const { rules, state } = draft;
  // `discardFromHand` in one pass: this is the commonest step of a search, and the bench shows the difference.
  const kept: Card[] = [];
  const unplayed: Card[] = [];
  const { hand } = state;
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place] as Card;
    const { isPlayer, retain } = kitBy(rules, card.id, card.templateId);
    if (!isPlayer || retain || card.frozen) kept.push(card);
    else unplayed.push(card.marks ? onLeaving(draft, card) : card);
  }
  const { played } = state;
  if (unplayed.length > 0) emit(draft, { type: "CardsDiscarded", cause: BY_RULES, cards: unplayed, from: "hand" });
  if (played.length > 0) emit(draft, { type: "CardsDiscarded", cause: BY_RULES, cards: played, from: "played" });
  state.playerDiscard = joined(state.playerDiscard, joined(unplayed, played));
  state.hand = kept;
  state.played = NO_CARDS;
};

const resetProgress = (draft: Draft): void => {
  const { rules, state } = draft;
  let cards = NO_CARDS;
  let { hand } = state;
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place] as Card;
    if (!card.progress) continue;
    const printed = kitBy(rules, card.id, card.templateId).keepsProgress ? MAX_VALUE : 0;
    const most = rules.altered.keptProgress ? changed(draft, "keptProgress", printed, card) : printed;
    if (card.progress <= most) continue;
    hand = replaced(hand, place, withCounters(card, card.frozen, most));
    cards = added(cards, hand[place] as Card);
  }
  if (cards.length === 0) return;
  state.hand = hand;
  emit(draft, { type: "ProgressReset", cause: BY_RULES, cards });
};

const isFrozen = (card: Card): boolean => Boolean(card.frozen);
const isThawed = (card: Card): boolean => !card.frozen;

const thawedBy = (card: Card, turns: number): Card => withCounters(card, (card.frozen ?? 0) - turns, card.progress);

const tickFrost = (draft: Draft): void => {
  const { state } = draft;
  if (countOf(state.hand, isFrozen) === 0) return;
  const cards = alterInHand(draft, where(state.hand, isFrozen), thawedBy, 1);
  state.betweenTurns = false;
  emit(draft, { type: "FrostTicked", cause: BY_RULES, cards });
  const thawed = where(cards, isThawed);
  if (thawed.length > 0) emit(draft, { type: "CardsThawed", cause: BY_RULES, cards: thawed, by: "time" });
};

const isExit = (templateId: string): boolean => EXIT_CARDS.includes(templateId);

const hasWayOut = (draft: Draft): boolean => {
  const { state } = draft;
  // The last act always holds The Walker.
  if (hasLaterAct(draft) || state.worldDraw.findLast(isExit)) return true;
  const zones = [state.hand, state.worldTop, state.playerTop, state.playerDraw, state.playerDiscard];
  return zones.some((zone) => zone.some((card) => isExit(card.templateId)));
};

/** Step 6: the way out cannot be lost, and waiting is never free. */
const keepPressure = (draft: Draft, held: number): void => {
  const { world, state } = draft;
  const hasHazardToDraw = hasLaterAct(draft) || state.worldTop.length + state.worldDraw.length > 0;
  if (!world.hasNoDoor && !hasWayOut(draft)) addHazard(draft, DOOR, "top", BY_RULES);
  else if (!hasHazardToDraw && held === 0) addHazard(draft, world.threat, "top", BY_RULES);
};

const hazardsDue = (held: number): number => {
  if (held <= 1) return 2;
  return held < OVERRUN_HAZARDS ? 1 : 0;
};

const landSnatches = (draft: Draft): void => {
  const { state } = draft;
  const queued = state.pendingSnatches;
  if (queued === 0) return;
  const absorbed = Math.min(queued, state.braceCharges);
  const exposed = unshielded(draft, playerCardsInHand(draft), "destroy", BY_RULES);
  const victims = roll(draft, "effectsStream", (random) => random.take(exposed, queued - absorbed));
  const taken = victims.length;
  state.pendingSnatches = 0;
  emit(draft, { type: "SnatchesLanded", cause: BY_RULES, absorbed, taken, fizzled: queued - absorbed - taken });
  moveCounter(draft, BRACE, -absorbed, BY_RULES);
  destroyInHand(draft, idsOf(victims), "snatch", BY_RULES);
  counterMoved(draft, "snatches", -queued, BY_RULES);
};
