import { type Action, arrange, type GameState, reduce, type World } from "@walkers-wake/engine";
import { summarize } from "./run.ts";
import type { ScenarioSource, StateSummary } from "./schema.ts";
import { stepFor } from "./steps.ts";

export type ScenarioStart = ScenarioSource["start"];
type WrittenScenario = Pick<ScenarioSource, "name" | "world" | "seed" | "start" | "steps" | "expect">;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function fieldsThatDiffer(summary: StateSummary, from: StateSummary): Partial<StateSummary> {
  return Object.fromEntries(
    Object.entries(summary).filter(([field, value]) => !isSame(value, from[field as keyof StateSummary])),
  );
}

/** A position as a scenario would start from it, without what it need not say. No past and no choice go with it. */
export function startOf(world: World, state: GameState): ScenarioStart {
  const { status, lostTo, choosing, offered, ...start } = fieldsThatDiffer(
    summarize(state),
    summarize(arrange(world, {})),
  );
  return { act: state.act + 1, ...start };
}

/** Writes out some play, as far as it is legal. It expects the status, the HP and whatever else the play changed. */
export function recordScenario(
  world: World,
  { name, seed, start }: Pick<ScenarioSource, "name" | "seed" | "start">,
  actions: readonly Action[],
): WrittenScenario {
  const first = arrange(world, start, String(seed));
  let state = first;
  const steps: WrittenScenario["steps"] = [];
  for (const action of actions) {
    const result = reduce(world, state, action);
    if (!result.ok) break;
    steps.push(stepFor(world, state, action));
    state = result.state;
  }
  const expect = { status: state.status, hp: state.hp, ...fieldsThatDiffer(summarize(state), summarize(first)) };
  return { name, world: world.id, seed, start, steps, expect };
}
