import type { LossReason, SeenCard } from "@walkers-wake/engine";
import type { BotRun } from "../run.ts";

export type CardCount = "gained" | "played" | "cleared" | "discarded" | "kills";

type Total = "runs" | "wins" | "stalled" | "aborted" | "actions" | "turns" | "frozen" | "thawedByHeat";

export type TallyKey =
  | Total
  | `${"wonOnTurn" | "lostOnTurn" | "toolsOnTurn"}:${number}`
  | `${LossReason}InAct:${number}`
  | `${CardCount}:${string}`;

/** Whole numbers only, so tallies add up exactly in any order. Its size follows the world, not the number of runs. */
export type Tally = Map<TallyKey, number>;

function add(tally: Tally, key: TallyKey, amount = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + amount);
}

export function addTally(tally: Tally, other: Tally): void {
  for (const [key, amount] of other) add(tally, key, amount);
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
  for (const event of events) {
    if (event.type === "TurnStarted") turn = event.turn;
    else if (event.type === "CardGained") count("gained", event.card);
    else if (event.type === "CardPlayed") count("played", event.card);
    else if (event.type === "HazardCleared") count("cleared", event.card);
    else if (event.type === "HazardDiscarded") count("discarded", event.card);
    else if (event.type === "RunLost" && "card" in event.cause) count("kills", event.cause.card);
    else if (event.type === "CardsFrozen") add(tally, "frozen", event.cards.length);
    else if (event.type === "CardsThawed" && event.by === "heat") add(tally, "thawedByHeat", event.cards.length);
    else if (event.type === "HazardsDrawn" && !hasMetTools) {
      hasMetTools = event.cards.some((card) => toolHazards.has(card.templateId));
      if (hasMetTools) add(tally, `toolsOnTurn:${turn}`);
    }
  }
}
