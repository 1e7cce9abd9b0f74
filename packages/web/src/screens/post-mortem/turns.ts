import type { PlayedTurn } from "@walkers-wake/bots";
import { narrate, type SeenEvent, type World } from "@walkers-wake/engine";
import type { Move } from "../../services/replay/reel.ts";

export interface ReviewedTurn extends PlayedTurn {
  /** The move of the replay at which it starts. */
  readonly move: number;
  readonly turn: number;
  readonly deeds: string;
}

export function deedsOf(world: World, events: readonly SeenEvent[]): string {
  return events
    .filter(({ type }) => type === "CardPlayed" || type === "HazardDiscarded" || type === "TurnEnded")
    .map((event) => narrate(world, event))
    .join(" ");
}

/** The turns that a run played to their end. One that was abandoned midway is left out. */
export function turnsOf(world: World, moves: readonly Move[]): ReviewedTurn[] {
  const turns: ReviewedTurn[] = [];
  let from = 0;
  for (const [index, { view, events }] of moves.entries()) {
    const isEnded = events[0]?.type === "TurnEnded";
    const [start, before] = [moves[from]?.view, moves[index - 1]?.view];
    if (!start || !before || !(isEnded || view.status !== "playing")) continue;
    const deeds = deedsOf(
      world,
      moves.slice(from + 1, index + 1).flatMap((move) => move.events),
    );
    turns.push({ start, end: isEnded ? before : view, move: from, turn: start.turn, deeds });
    from = index;
  }
  return turns;
}
