import type { PlayedTurn } from "@walkers-wake/bots";
import { type Action, narrate, type SeenEvent, type World } from "@walkers-wake/engine";
import type { Move } from "../../services/replay/reel.ts";
import type { MadeMove } from "./parting.ts";

export interface ReviewedTurn extends PlayedTurn {
  /** The move of the replay at which it starts. */
  readonly move: number;
  /** And the one with which it ends. */
  readonly lastMove: number;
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
    turns.push({ start, end: isEnded ? before : view, move: from, lastMove: index, turn: start.turn, deeds });
    from = index;
  }
  return turns;
}

/** `moves` are the replay's, from the start of a turn to its end, and `actions` are all of the run's. */
export function madeInRun(world: World, moves: readonly Move[], actions: readonly Action[]): MadeMove[] {
  return moves.slice(0, -1).map(({ view, actions: from }, place) => ({
    world,
    view,
    actions: actions.slice(from, moves[place + 1]?.actions),
    order: { name: "hint", input: { world, view } },
  }));
}
