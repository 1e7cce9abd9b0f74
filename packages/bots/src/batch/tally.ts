import { type CounterChange, counterChangeOf, type GameEvent, type LossReason } from "@walkers-wake/engine";
import type { Course } from "../run.ts";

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

type Counts = Record<CardCount | CounterCount, number>;

/** The counts of each card and counter, by name. To make a tally's key for each event takes longer than the event did. */
export type Sheet = Map<string, Counts>;

function countsOf(sheet: Sheet, name: string): Counts {
  let counts = sheet.get(name);
  if (!counts) {
    counts = {
      offered: 0,
      taken: 0,
      gained: 0,
      played: 0,
      cleared: 0,
      discarded: 0,
      fired: 0,
      kills: 0,
      rose: 0,
      fell: 0,
      emptied: 0,
    };
    sheet.set(name, counts);
  }
  return counts;
}

export function addSheet(tally: Tally, sheet: Sheet): void {
  for (const [name, counts] of sheet)
    for (const [what, amount] of Object.entries(counts))
      if (amount > 0) add(tally, `${what as keyof Counts}:${name}`, amount);
}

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
export function addControl(tally: Tally, run: Course, control: Course): void {
  const isWon = run.state.status === "won";
  add(tally, "controls");
  if (isWon !== (control.state.status === "won")) add(tally, isWon ? "wonOnlyWith" : "wonOnlyWithout");
}

function addOffer(sheet: Sheet, offer: readonly string[], picks: readonly number[]): void {
  for (const [place, templateId] of offer.entries()) {
    countsOf(sheet, templateId).offered++;
    if (picks.includes(place)) countsOf(sheet, templateId).taken++;
  }
}

function addChange(sheet: Sheet, change: CounterChange | null): void {
  if (!change) return;
  const counts = countsOf(sheet, change.name);
  if (change.delta > 0) counts.rose += change.delta;
  else counts.fell -= change.delta;
  if (change.value <= 0) counts.emptied++;
}

export function addRun(
  tally: Tally,
  sheet: Sheet,
  { state, actions, events }: Course,
  toolHazards: ReadonlySet<string>,
): void {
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

  let turn = 0;
  let hasMetTools = false;
  let offer: readonly string[] | undefined;
  for (let step = 0; step < events.length; step++) {
    const told = events[step] as readonly GameEvent[];
    for (let place = 0; place < told.length; place++) {
      const event = told[place] as GameEvent;
      switch (event.type) {
        case "CardPlayed":
          countsOf(sheet, event.card.templateId).played++;
          break;
        case "CardGained":
        case "KeepsakeGained":
        case "CardBecame":
          countsOf(sheet, event.card.templateId).gained++;
          break;
        case "HazardCleared":
          countsOf(sheet, event.card.templateId).cleared++;
          break;
        case "HazardDiscarded":
          countsOf(sheet, event.card.templateId).discarded++;
          break;
        case "TriggerFired":
        case "RunLost":
          if ("card" in event.cause && event.cause.card.templateId !== null)
            countsOf(sheet, event.cause.card.templateId)[event.type === "RunLost" ? "kills" : "fired"]++;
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
          if (offer) addOffer(sheet, offer, event.picks);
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
          addChange(sheet, counterChangeOf(event));
      }
    }
  }
}
