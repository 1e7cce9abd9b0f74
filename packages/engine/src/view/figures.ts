import { poolKind, poolOf } from "../effects/pool.ts";
import { COUNT } from "../language/powers.ts";
import { stepsOf } from "../language/walk.ts";
import { MAX_AMOUNT } from "../model/limits.ts";
import { own } from "../model/lists.ts";
import { rememberedFor } from "../model/remembered.ts";
import { BUILT_IN, counterChangeOf } from "../model/resources.ts";
import { lockedTurns } from "../model/state.ts";
import { hostsOf, type World } from "../model/world.ts";
import { unmadeName } from "../text/names.ts";
import { nameOf } from "../text/narrate.ts";
import type { SeenCard, SeenEvent } from "./seen.ts";

export type FigureKind =
  | "won"
  | "lost"
  | "aborted"
  | "counter"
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
  | "snatchesStopped"
  | "snatched"
  | "absorbed"
  | "revealed"
  | "concealed"
  | "progressLost"
  | "marked"
  | "paired"
  | "reseated"
  | "turned"
  | "turnedHazard"
  | "upgraded"
  | "upgradedTo"
  | "asked"
  | "moved"
  | "keepsakeLost";

/** One thing that happens, and how much of it. `detail` is the name of a card, a counter, a mark or a place or, for `frozen` and the timers, a number of turns. `cards` are those that are marked, or turned as they were before. */
export type Figure = readonly [kind: FigureKind, amount: number, detail?: string, cards?: readonly SeenCard[]];

/** The count of a trigger's `every`, and the wiping of a mark that never outlasts its turn, are news to nobody. */
function isBookkeeping({ marks = {} }: World, mark: string, isUpkeep: boolean): boolean {
  return mark === COUNT || (isUpkeep && own(marks, mark)?.eachTurn === -MAX_AMOUNT);
}

function isHazardIn({ templates }: World, { templateId }: SeenCard): boolean {
  return templateId === null || own(templates, templateId)?.kind === "world";
}

/** The Energy and the cards that every turn brings are left out. No figure names a card that a random pick or a draw chose. */
function figuresOf(world: World, event: SeenEvent, betweenTurns: boolean, made: (card: SeenCard) => string): Figure[] {
  const isUpkeep = event.cause.kind === "rules";
  switch (event.type) {
    case "RunWon":
      return [["won", 1]];
    case "RunLost":
      return [["lost", 1, event.lostTo]];
    case "RunAborted":
      return [["aborted", 1]];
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
      return [[event.to === "top" ? "top" : "shuffledIn", 1, made(event.card)]];
    case "HazardLaid":
      return [["laid", 1, made(event.card)]];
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
    case "KeepsakeGained":
      return [["gained", 1, made(event.card)]];
    case "ChoiceRequested":
      return event.choice.kind === "boon" ? [["offered", 1]] : [];
    case "CardsFrozen":
      return [["frozen", event.cards.length, String(lockedTurns(event.duration, betweenTurns))]];
    case "CardsThawed":
      return event.by === "heat" ? [["thawed", event.cards.length]] : [];
    case "SnatchesQueued":
      if (event.delta < 0) return [["snatchesStopped", -event.delta]];
      return betweenTurns ? [] : [["snatchesQueued", event.delta]];
    case "SnatchesLanded":
      return [["absorbed", event.absorbed]];
    case "HazardsRevealed":
      return [["revealed", event.cards.length]];
    case "HazardsConcealed":
      return [["concealed", event.cards.length]];
    case "ProgressReset":
      return [["progressLost", 1]];
    case "MarkChanged":
      return isBookkeeping(world, event.mark, isUpkeep) ? [] : [["marked", event.delta, event.mark, [event.card]]];
    case "CardsPaired":
      return event.cause.kind === "world" ? [] : [["paired", event.cards.length]];
    case "CardReseated":
      return [["reseated", 1, event.to]];
    case "CardBecame":
      if (!event.isUpgrade)
        return [[isHazardIn(world, event.card) ? "turnedHazard" : "turned", 1, nameOf(event.card), [event.was]]];
      return [
        ["upgraded", 1],
        ["upgradedTo", 1, nameOf(event.card)],
      ];
    case "CardMoved":
      return [event.to === "destroyed" ? ["destroyed", 1] : ["moved", 1, event.to]];
    case "KeepsakeLost":
      return [["keepsakeLost", 1, nameOf(event.card)]];
    default: {
      const moved = counterChangeOf(event);
      // A counter is told of even as it drifts: running out of it may be what the world is about.
      return moved && !(isUpkeep && BUILT_IN.get(moved.name)?.eachTurn === 0)
        ? [["counter", moved.delta, moved.name]]
        : [];
    }
  }
}

/** What to call each card that some effect creates at random: to list every one that it might be helps nobody. */
const pooledIn = rememberedFor(
  (world: World): ReadonlyMap<string | null, string> =>
    new Map(
      hostsOf(world)
        .flatMap(({ host }) => stepsOf(host))
        .flatMap(({ effect }) => (effect.kind === "Create" ? (effect.pool ?? []) : []))
        .flatMap((pool) => poolOf(world, pool).map((id): [string, string] => [id, unmadeName(poolKind(world, pool))])),
    ),
);

/** The sum of each figure over some events, by a key of its kind and detail. */
export function tally(world: World, events: readonly SeenEvent[], startsBetweenTurns: boolean): Map<string, Figure> {
  const sums = new Map<string, Figure>();
  const pooled = pooledIn(world);
  let betweenTurns = startsBetweenTurns;
  const made = (card: SeenCard): string => pooled.get(card.templateId) ?? nameOf(card);
  for (const event of events) {
    if (event.type === "TurnEnded" || event.type === "TurnStarted") betweenTurns = event.type === "TurnEnded";
    for (const [kind, amount, detail, cards] of figuresOf(world, event, betweenTurns, made)) {
      const key = `${kind} ${detail ?? ""}`;
      const [, sum = 0, , earlier = []] = sums.get(key) ?? [];
      sums.set(key, [kind, sum + amount, detail, cards && [...earlier, ...cards]]);
    }
  }
  return sums;
}
