import {
  type CounterChange,
  counterChangeOf,
  type GameEvent,
  type LossReason,
  type SeenCard,
} from "@walkers-wake/engine";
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

function addChange(tally: Tally, change: CounterChange | null): void {
  if (!change) return;
  add(tally, (change.delta > 0 ? KEYS.rose : KEYS.fell)(change.name), Math.abs(change.delta));
  if (change.value <= 0) add(tally, KEYS.emptied(change.name));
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

  const count = (keyOf: (name: string) => TallyKey, card: SeenCard): void =>
    add(tally, keyOf(card.templateId ?? "null"));
  let turn = 0;
  let hasMetTools = false;
  let offer: readonly string[] | undefined;
  for (let place = 0; place < events.length; place++) {
    const event = events[place] as GameEvent;
    switch (event.type) {
      case "CardPlayed":
        count(KEYS.played, event.card);
        break;
      case "CardGained":
      case "KeepsakeGained":
      case "CardBecame":
        count(KEYS.gained, event.card);
        break;
      case "HazardCleared":
        count(KEYS.cleared, event.card);
        break;
      case "HazardDiscarded":
        count(KEYS.discarded, event.card);
        break;
      case "TriggerFired":
      case "RunLost":
        if ("card" in event.cause) count(event.type === "RunLost" ? KEYS.kills : KEYS.fired, event.cause.card);
        break;
      case "CardsFrozen":
        add(tally, "frozen", event.cards.length);
        break;
      case "CardsThawed":
        if (event.by === "heat") add(tally, "thawedByHeat", event.cards.length);
        break;
      case "ChoiceRequested":
        offer = event.choice.offer;
        break;
      case "ChoiceMade":
        if (offer) addOffer(tally, offer, event.picks);
        break;
      case "TurnStarted":
        turn = event.turn;
        break;
      case "HazardsDrawn":
        if (!hasMetTools && event.cards.some((card) => toolHazards.has(card.templateId))) {
          hasMetTools = true;
          add(tally, `toolsOnTurn:${turn}`);
        }
        break;
      default:
        addChange(tally, counterChangeOf(event));
    }
  }
}
