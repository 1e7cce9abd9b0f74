import type { Action, AvailableActions, Glance, PlayerView, World } from "@walkers-wake/engine";
import type { Ratings } from "./judge/rate.ts";

/** One action or more. Only the last can show the player anything new, so all can be taken without another look. */
export type Plan = readonly Action[];

/**
 * A player that knows the world's cards, the view and the legal actions, and nothing else.
 * It keeps nothing between calls: the same view always gives the same plan.
 * `ratings` are given for a world of a Journey, where more is at stake than the world itself can show.
 */
export interface Bot {
  (world: World, view: PlayerView, available: AvailableActions, ratings?: Ratings): Plan;
  /** If a glance is all that it needs: which of so many listed actions it takes. A run then saves the view and a check. */
  pick?(glance: Glance, count: number): number;
}

export const END_TURN: Action = { type: "EndTurn" };

/** A choice of several cards from a large hand has more answers than could be listed. */
export const MOST_ANSWERS = 64;
