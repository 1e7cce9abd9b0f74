import { counterChangeOf, type LossReason, type SeenCard } from "@walkers-wake/engine";
import { remembered } from "../remembered.ts";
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
  | `${CardCount | CounterCount | "stopped" | "firstStopped"}:${string}`;

/** Whole numbers only, so tallies add up exactly in any order. Its size follows the world, not the number of runs. */
export type Tally = Map<TallyKey, number>;

function add(tally: Tally, key: TallyKey, amount = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + amount);
}

type Named = CardCount | CounterCount;

/** A key that is made afresh for each event takes longer than the event did. */
const keysOf = (what: Named): ((name: string) => TallyKey) => remembered((name): TallyKey => `${what}:${name}`);
const KEYS = {
  offered: keysOf("offered"),
  taken: keysOf("taken"),
  gained: keysOf("gained"),
  played: keysOf("played"),
  cleared: keysOf("cleared"),
  discarded: keysOf("discarded"),
  fired: keysOf("fired"),
  kills: keysOf("kills"),
  rose: keysOf("rose"),
  fell: keysOf("fell"),
  emptied: keysOf("emptied"),
};

export function addTally(tally: Tally, other: Tally): void {
  for (const [key, amount] of other)
    if (key.startsWith("firstStopped:")) tally.set(key, Math.min(amount, tally.get(key) ?? amount));
    else add(tally, key, amount);
}

/** Counts a run that was neither won nor lost. Of the places of those with one reason, the least is kept. */
export function addStop(tally: Tally, why: string, place: number): void {
  addTally(
    tally,
    new Map<TallyKey, number>([
      [`stopped:${why}`, 1],
      [`firstStopped:${why}`, place],
    ]),
  );
}

/** Sets a run against the one on the same seed without the added cards. */
export function addControl(tally: Tally, run: BotRun, control: BotRun): void {
  const isWon = run.state.status === "won";
  add(tally, "controls");
  if (isWon !== (control.state.status === "won")) add(tally, isWon ? "wonOnlyWith" : "wonOnlyWithout");
}

function addOffer(tally: Tally, offer: readonly string[], picks: readonly number[]): void {
  for (const [place, templateId] of offer.entries()) {
    add(tally, KEYS.offered(templateId));
    if (picks.includes(place)) add(tally, KEYS.taken(templateId));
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

  const count = (what: CardCount, card: SeenCard): void => add(tally, KEYS[what](String(card.templateId)));
  let turn = 0;
  let hasMetTools = false;
  let offer: readonly string[] = [];
  for (const event of events) {
    const { type } = event;
    const change = counterChangeOf(event);
    if (change) {
      add(tally, (change.delta > 0 ? KEYS.rose : KEYS.fell)(change.name), Math.abs(change.delta));
      if (change.value <= 0) add(tally, KEYS.emptied(change.name));
    } else if (type === "TurnStarted") turn = event.turn;
    else if (type === "CardGained" || type === "KeepsakeGained") count("gained", event.card);
    else if (type === "CardBecame") count("gained", event.card);
    else if (type === "TriggerFired" && "card" in event.cause) count("fired", event.cause.card);
    else if (type === "CardPlayed") count("played", event.card);
    else if (type === "HazardCleared") count("cleared", event.card);
    else if (type === "HazardDiscarded") count("discarded", event.card);
    else if (type === "RunLost" && "card" in event.cause) count("kills", event.cause.card);
    else if (type === "CardsFrozen") add(tally, "frozen", event.cards.length);
    else if (type === "CardsThawed" && event.by === "heat") add(tally, "thawedByHeat", event.cards.length);
    else if (type === "ChoiceRequested") offer = event.choice.offer ?? [];
    else if (type === "ChoiceMade") addOffer(tally, offer, event.picks);
    else if (type === "HazardsDrawn" && !hasMetTools) {
      hasMetTools = event.cards.some((card) => toolHazards.has(card.templateId));
      if (hasMetTools) add(tally, `toolsOnTurn:${turn}`);
    }
  }
}
