import type { Action } from "../model/actions.ts";
import type { World } from "../model/world.ts";
import { advance } from "../rules/reduce.ts";
import { sampleState } from "./sample.ts";
import type { PlayerView } from "./view.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What an action does up to the next choice, over many states that fit the view. */
export interface Forecast {
  readonly hp: Range;
  readonly frozen: Range;
  readonly snatched: Range;
  /** Snatches that Brace cancels. */
  readonly absorbed: Range;
  /** Whether the run is lost in none of them, some, or all. */
  readonly loses: "never" | "maybe" | "surely";
}

const SAMPLES = 32;

function rangeOf(values: readonly number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}

/** `action` must be legal. */
export function forecast(world: World, view: PlayerView, action: Action): Forecast {
  const outcomes = Array.from({ length: SAMPLES }, (_, seed) => {
    const { state, events } = advance(world, sampleState(world, view, seed), action);
    const frozen = events.flatMap((event) => (event.type === "CardsFrozen" ? event.cards : [])).length;
    const { taken: snatched = 0, absorbed = 0 } = events.find((event) => event.type === "SnatchesLanded") ?? {};
    return { hp: state.hp - view.hp, frozen, snatched, absorbed, lost: state.status === "lost" };
  });
  const losses = outcomes.filter((outcome) => outcome.lost).length;
  return {
    hp: rangeOf(outcomes.map((outcome) => outcome.hp)),
    frozen: rangeOf(outcomes.map((outcome) => outcome.frozen)),
    snatched: rangeOf(outcomes.map((outcome) => outcome.snatched)),
    absorbed: rangeOf(outcomes.map((outcome) => outcome.absorbed)),
    loses: losses === 0 ? "never" : losses === SAMPLES ? "surely" : "maybe",
  };
}
