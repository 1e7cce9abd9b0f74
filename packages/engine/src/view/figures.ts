import { lockedTurns } from "../model/state.ts";
import { nameOf } from "../text/narrate.ts";
import type { SeenEvent } from "./seen.ts";

export type FigureKind =
  | "won"
  | "lost"
  | "aborted"
  | "hp"
  | "energy"
  | "heat"
  | "light"
  | "brace"
  | "cleared"
  | "returned"
  | "exiled"
  | "vanished"
  | "hazardsDrawn"
  | "laid"
  | "hatched"
  | "hastened"
  | "delayed"
  | "top"
  | "shuffledIn"
  | "drawn"
  | "discarded"
  | "destroyed"
  | "gained"
  | "offered"
  | "frozen"
  | "thawed"
  | "snatchesQueued"
  | "snatched"
  | "absorbed"
  | "revealed"
  | "concealed"
  | "progressLost";

/** One thing that happens, and how much of it. `detail` is a card's name or, for `frozen` and the timers, a number of turns. */
export type Figure = readonly [kind: FigureKind, amount: number, detail?: string];

/** What every turn's end does anyway is left out. No figure names a card that a random pick or a draw chose. */
function figuresOf(event: SeenEvent, betweenTurns: boolean, isUpkeep: boolean): Figure[] {
  switch (event.type) {
    case "RunWon":
      return [["won", 1]];
    case "RunLost":
      return [["lost", 1, event.lostTo]];
    case "RunAborted":
      return [["aborted", 1]];
    case "HpChanged":
      return [["hp", event.delta]];
    case "EnergyChanged":
      return isUpkeep ? [] : [["energy", event.delta]];
    case "HeatChanged":
      return [["heat", event.delta]];
    case "LightChanged":
      return event.cause.kind === "rules" ? [] : [["light", event.delta]];
    case "BraceChanged":
      return isUpkeep ? [] : [["brace", event.delta]];
    case "HazardCleared":
      return [["cleared", 1, nameOf(event.card)]];
    case "HazardsReturned":
      return [["returned", event.cards.length]];
    case "HazardsExiled":
      return [["exiled", event.cards.length]];
    case "HazardVanished":
      return [["vanished", 1, nameOf(event.card)]];
    case "HazardsDrawn":
      return isUpkeep ? [] : [["hazardsDrawn", event.cards.length]];
    case "HazardAdded":
      return [[event.to === "top" ? "top" : "shuffledIn", 1, nameOf(event.card)]];
    case "HazardLaid":
      return [["laid", 1, nameOf(event.card)]];
    case "HazardHatched":
      return [["hatched", 1, nameOf(event.card)]];
    case "TimersShifted": {
      // One that runs out is told of as a hatch.
      const running = event.cards.filter((card) => card.templateId !== null && card.timer);
      return [[event.by < 0 ? "hastened" : "delayed", running.length, String(Math.abs(event.by))]];
    }
    case "CardsDrawn":
      return betweenTurns || isUpkeep ? [] : [["drawn", event.cards.length]];
    case "CardsDiscarded":
      return betweenTurns ? [] : [["discarded", event.cards.length]];
    case "CardsDestroyed":
      return [[event.by === "snatch" ? "snatched" : "destroyed", event.cards.length]];
    case "CardGained":
      return [["gained", 1, nameOf(event.card)]];
    case "ChoiceRequested":
      return event.choice.kind === "boon" ? [["offered", 1]] : [];
    case "CardsFrozen":
      return [["frozen", event.cards.length, String(lockedTurns(event.duration, betweenTurns))]];
    case "CardsThawed":
      return event.by === "heat" ? [["thawed", event.cards.length]] : [];
    case "SnatchesQueued":
      return betweenTurns ? [] : [["snatchesQueued", event.delta]];
    case "SnatchesLanded":
      return [["absorbed", event.absorbed]];
    case "HazardsRevealed":
      return [["revealed", event.cards.length]];
    case "HazardsConcealed":
      return [["concealed", event.cards.length]];
    case "ProgressReset":
      return [["progressLost", 1]];
    default:
      return [];
  }
}

/** The sum of each figure over some events, by a key of its kind and detail. */
export function tally(events: readonly SeenEvent[], startsBetweenTurns: boolean): Map<string, Figure> {
  const sums = new Map<string, Figure>();
  let [betweenTurns, isUpkeep] = [startsBetweenTurns, false];
  for (const event of events) {
    betweenTurns ||= event.type === "TurnEnded";
    isUpkeep ||= event.type === "TurnStarted";
    for (const [kind, amount, detail] of figuresOf(event, betweenTurns, isUpkeep)) {
      const key = `${kind} ${detail ?? ""}`;
      sums.set(key, [kind, (sums.get(key)?.[1] ?? 0) + amount, detail]);
    }
  }
  return sums;
}
