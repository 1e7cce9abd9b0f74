import { counterChangeOf, type LossReason, type SeenCard } from "@walkers-wake/engine";
import type { BotRun } from "../run.ts";

/** `offered` and `taken` count boons alone, and `gained` every way of getting the card. */
export type CardCount = "offered" | "taken" | "gained" | "played" | "cleared" | "discarded" | "fired" | "kills";

/** How far a counter rose and fell in all, and how often it fell to 0. */
export type CounterCount = "rose" | "fell" | "emptied";

type Total = "runs" | "wins" | "stalled" | "aborted" | "actions" | "turns" | "frozen" | "thawedByHeat";

export type TallyKey =
  | Total
  | "controls"
  | "wonOnlyWith"
  | "wonOnlyWithout"
  | `${"wonOnTurn" | "lostOnTurn" | "toolsOnTurn"}:${number}`
  | `${LossReason}InAct:${number}`
  | `${CardCount | CounterCount}:${string}`;

/** Whole numbers only, so tallies add up exactly in any order. Its size follows the world, not the number of runs. */
export type Tally = Map<TallyKey, number>;

function add(tally: Tally, key: TallyKey, amount = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + amount);
}

export function addTally(tally: Tally, other: Tally): void {
  for (const [key, amount] of other) add(tally, key, amount);
}

/** Sets a run against the one on the same seed without the added cards. */
export function addControl(tally: Tally, run: BotRun, control: BotRun): void {
  const isWon = run.state.status === "won";
  add(tally, "controls");
  if (isWon !== (control.state.status === "won")) add(tally, isWon ? "wonOnlyWith" : "wonOnlyWithout");
}

function addOffer(tally: Tally, offer: readonly string[], picks: readonly number[]): void {
  for (const [place, templateId] of offer.entries()) {
    add(tally, `offered:${templateId}`);
    if (picks.includes(place)) add(tally, `taken:${templateId}`);
  }
}

export function addRun(tally: Tally, { state, actions, events }: BotRun, toolHazards: ReadonlySet<string>): void {
  add(tally, "runs");
  add(tally, "actions", actions.length);
  add(tally, "turns", state.turn);
  if (state.status === "won") {
    add(tally, "wins");
    add(tally, `wonOnTurn:${state.turn}`);
  } else if (state.lostTo) {
    add(tally, `lostOnTurn:${state.turn}`);
    add(tally, `${state.lostTo}InAct:${state.act + 1}`);
  } else {
    add(tally, state.status === "aborted" ? "aborted" : "stalled");
  }

  const count = (what: CardCount, card: SeenCard): void => add(tally, `${what}:${card.templateId}`);
  let turn = 0;
  let hasMetTools = false;
  let offer: readonly string[] = [];
  for (const event of events) {
    const change = counterChangeOf(event);
    if (change) {
      add(tally, `${change.delta > 0 ? "rose" : "fell"}:${change.name}`, Math.abs(change.delta));
      if (change.value <= 0) add(tally, `emptied:${change.name}`);
    } else if (event.type === "TurnStarted") turn = event.turn;
    else if (event.type === "CardGained" || event.type === "KeepsakeGained") count("gained", event.card);
    else if (event.type === "CardBecame") count("gained", event.card);
    else if (event.type === "TriggerFired" && "card" in event.cause) count("fired", event.cause.card);
    else if (event.type === "CardPlayed") count("played", event.card);
    else if (event.type === "HazardCleared") count("cleared", event.card);
    else if (event.type === "HazardDiscarded") count("discarded", event.card);
    else if (event.type === "RunLost" && "card" in event.cause) count("kills", event.cause.card);
    else if (event.type === "CardsFrozen") add(tally, "frozen", event.cards.length);
    else if (event.type === "CardsThawed" && event.by === "heat") add(tally, "thawedByHeat", event.cards.length);
    else if (event.type === "ChoiceRequested") offer = event.choice.offer ?? [];
    else if (event.type === "ChoiceMade") addOffer(tally, offer, event.picks);
    else if (event.type === "HazardsDrawn" && !hasMetTools) {
      hasMetTools = event.cards.some((card) => toolHazards.has(card.templateId));
      if (hasMetTools) add(tally, `toolsOnTurn:${turn}`);
    }
  }
}
