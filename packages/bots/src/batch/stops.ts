import { type GameState, narrate, type SeenEvent, templateOf, type World } from "@walkers-wake/engine";
import { MAX_TURNS, MOST_ACTIONS } from "../run.ts";

/** The runs of a batch that were neither won nor lost, for one reason. */
export interface Stop {
  /** A sentence that names the card. */
  readonly why: string;
  readonly count: number;
  /** Of the first such run. */
  readonly seed: string;
}

function mostUsed(events: readonly SeenEvent[]): string {
  const lastTurn = events.slice(events.findLastIndex(({ type }) => type === "TurnStarted"));
  const used = lastTurn.flatMap((event) =>
    event.type === "CardPlayed" || event.type === "HazardDiscarded" ? event.card.templateId : [],
  );
  const [most] = [...Map.groupBy(used, (name) => name).values()].sort((a, b) => b.length - a.length);
  return most?.[0] ?? "one choice";
}

/** Why a bot's run was aborted, or stalled. */
export function whyStopped(world: World, { turn, hand }: GameState, events: readonly SeenEvent[]): string {
  const aborted = events.findLast(({ type }) => type === "RunAborted");
  if (aborted) return narrate(world, aborted) ?? "";
  if (turn <= MAX_TURNS) return `One turn passed ${MOST_ACTIONS} actions, going back to ${mostUsed(events)}.`;
  const hazards = hand.filter(({ templateId }) => templateOf(world, templateId).kind === "world");
  const [oldest] = hazards.sort((a, b) => a.id - b.id);
  return `The run passed ${MAX_TURNS} turns, with ${oldest ? `${oldest.templateId} still` : "no hazard"} in hand.`;
}

export function commonestFirst(a: Stop, b: Stop): number {
  return b.count - a.count || a.why.localeCompare(b.why, "en");
}
