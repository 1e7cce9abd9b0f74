import {
  type Action,
  arrange,
  type Card,
  type Choice,
  choicePrompt,
  formatLine,
  type GameEvent,
  type GameState,
  type HandEntry,
  type Path,
  readCounter,
  reduce,
  type World,
} from "@walkers-wake/engine";
import { foldName } from "../json/respell.ts";
import { OF_SCENARIOS } from "../messages/scenarios.ts";
import type { Scenario } from "./compile.ts";
import type { StateSummary } from "./schema.ts";
import { actionFor } from "./steps.ts";

export interface ScenarioResult {
  readonly name: string;
  readonly passed: boolean;
  readonly refused: { readonly step: number; readonly message: string } | null;
  readonly state: StateSummary;
  readonly events: readonly GameEvent[];
  /** Each expectation that was not met, in words. */
  readonly failures: readonly string[];
}

function tidyEntry(entry: HandEntry): HandEntry {
  if (typeof entry === "string") return entry;
  const { card, frozen, progress, timer, intent, marks = {} } = entry;
  const counters = Object.entries({ frozen, progress, timer, intent }).filter(([, count]) => count);
  const borne = Object.entries(marks)
    .filter(([, count]) => count)
    .sort();
  const fields = [...counters, ...(borne.length > 0 ? [["marks", Object.fromEntries(borne)]] : [])];
  return fields.length > 0 ? { card, ...Object.fromEntries(fields) } : card;
}

export function summarize(state: GameState): StateSummary {
  const { hp, energy, heat, light, braceCharges, pendingSnatches, discardsLeft, status, lostTo, choice } = state;
  const names = (...zones: (readonly Card[])[]): string[] => zones.flat().map((card) => card.templateId);
  const entries = (zone: readonly Card[]): HandEntry[] =>
    zone.map(({ templateId, ...counters }) => tidyEntry({ card: templateId, ...counters }));
  return {
    ...{ hp, energy, heat, light, braceCharges, pendingSnatches, discardsLeft },
    hand: entries(state.hand),
    playerDraw: names(state.playerTop, state.playerDraw),
    playerDiscard: names(state.playerDiscard),
    played: names(state.played),
    held: names(state.held),
    destroyed: names(state.destroyed),
    keepsakes: entries(state.keepsakes),
    counters: state.counters,
    worldDraw: [...names(state.worldTop), ...state.worldDraw],
    ...{ status, lostTo, choosing: choice !== null },
    ...(choice?.offer ? { offered: [...choice.offer] } : {}),
  };
}

const UNORDERED = ["playerDiscard", "played", "held", "destroyed"];

function comparable(field: string, value: unknown): string {
  if (!Array.isArray(value)) return JSON.stringify(value ?? null);
  return JSON.stringify(UNORDERED.includes(field) ? value.toSorted() : value.map(tidyEntry));
}

function checkEvents(expected: readonly string[], events: readonly GameEvent[]): string[] {
  let found = 0;
  for (const { type } of events) if (foldName(type) === foldName(expected[found] ?? "")) found++;
  if (found === expected.length) return [];
  const [lacking = "", last, seen] = [expected[found], expected[found - 1], events.map(({ type }) => type)];
  return [last === undefined ? OF_SCENARIOS.noEvent(lacking, seen) : OF_SCENARIOS.noEventAfter(lacking, last, seen)];
}

function checkRefusal(expected: number | null, refused: ScenarioResult["refused"]): string[] {
  if (refused) return refused.step === expected ? [] : [OF_SCENARIOS.refused(refused.step, refused.message)];
  return expected === null ? [] : [OF_SCENARIOS.notRefused(expected)];
}

function describePending(world: World, choice: Choice): string {
  const answer = choice.kind === "branch" ? '{"branch": number}' : '{"choose": [cards]}';
  const prompt = formatLine(choicePrompt(world, choice));
  return OF_SCENARIOS.pending(prompt, answer);
}

/** A part of a scenario's `expect` that came out otherwise. */
export interface Mismatch {
  readonly path: Path;
  readonly expected: unknown;
  readonly actual: unknown;
}

/** What happens in a scenario, as far as its steps are legal. */
export interface Trace extends Pick<ScenarioResult, "refused" | "events"> {
  readonly state: GameState;
  readonly actions: readonly Action[];
  /** In the state. Its events and its refusal are judged apart. */
  readonly mismatches: readonly Mismatch[];
}

function mismatchesIn(state: GameState, { events, refused, counters = {}, ...fields }: Scenario["expect"]): Mismatch[] {
  const summary = summarize(state);
  return [
    ...Object.entries(fields).map(([field, expected]) => ({
      ...{ path: [field], expected },
      actual: summary[field as keyof StateSummary],
    })),
    ...Object.entries(counters).map(([counter, expected]) => ({
      ...{ path: ["counters", counter], expected },
      actual: readCounter(state, counter),
    })),
  ].filter(({ path: [field = ""], expected, actual }) => comparable(field, expected) !== comparable(field, actual));
}

export function traceScenario({ world, seed, start, steps, expect }: Scenario): Trace {
  let state = arrange(world, start, String(seed));
  const [events, actions]: [GameEvent[], Action[]] = [[], []];
  const trace = (refused: Trace["refused"]): Trace => ({
    ...{ state, events, actions, refused },
    mismatches: mismatchesIn(state, expect),
  });
  for (const [index, step] of steps.entries()) {
    const action = actionFor(world, state, step);
    if (typeof action === "string") return trace({ step: index, message: action });
    const result = reduce(world, state, action);
    if (!result.ok) return trace({ step: index, message: result.refusal.message });
    state = result.state;
    actions.push(action);
    events.push(...result.events);
  }
  return trace(null);
}

export function runScenario(scenario: Scenario): ScenarioResult {
  const { name, world, expect } = scenario;
  const { state, events, refused, mismatches } = traceScenario(scenario);
  const { events: expectedEvents = [], refused: expectedRefusal = null } = expect;
  const differences = mismatches.map(({ path, expected, actual }) => {
    const field = path.join(".");
    return OF_SCENARIOS.mismatch(field, comparable(field, expected), comparable(field, actual));
  });
  const unmet = [...differences, ...checkEvents(expectedEvents, events)];
  // What was expected of a finished action says nothing about one that is half done.
  const isCutShort = unmet.length > 0 && !refused && !expect.choosing && !expect.offered;
  const failures = [
    ...checkRefusal(expectedRefusal, refused),
    ...(state.choice && isCutShort ? [describePending(world, state.choice)] : unmet),
  ];
  return { name, passed: failures.length === 0, refused, state: summarize(state), events, failures };
}
