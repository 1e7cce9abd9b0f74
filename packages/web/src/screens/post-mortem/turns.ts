import type { PlayedTurn } from "@walkers-wake/bots";
import { narrate, type World } from "@walkers-wake/engine";
import type { Move } from "../../services/replay/reel.ts";

export interface ReviewedTurn extends PlayedTurn {
  /** The move of the replay at which it starts. */
  readonly move: number;
  readonly deeds: string;
}

/** The turns that a run played to their end. One that was abandoned midway is left out. */
export function turnsOf(world: World, moves: readonly Move[]): ReviewedTurn[] {
  const turns: ReviewedTurn[] = [];
  let from = 0;
  for (const [index, { view, events }] of moves.entries()) {
    const isEnded = events[0]?.type === "TurnEnded";
    const [start, before] = [moves[from]?.view, moves[index - 1]?.view];
    if (!start || !before || !(isEnded || view.status !== "playing")) continue;
    const deeds = moves
      .slice(from + 1, index + 1)
      .flatMap((move) => move.events)
      .filter(({ type }) => type === "CardPlayed" || type === "HazardDiscarded" || type === "TurnEnded")
      .map((event) => narrate(world, event));
    turns.push({ start, end: isEnded ? before : view, move: from, deeds: deeds.join(" ") });
    from = index;
  }
  return turns;
}
