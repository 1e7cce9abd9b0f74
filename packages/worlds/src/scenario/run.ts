import {
  arrange,
  type Card,
  type Choice,
  choicePrompt,
  formatLine,
  type GameEvent,
  type GameState,
  type HandEntry,
  readCounter,
  reduce,
  type World,
} from "@walkers-wake/engine";
import { foldName } from "../json/respell.ts";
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
  const after = found > 0 ? ` after ${expected[found - 1]}` : "";
  return [`events: no ${expected[found]}${after} in ${events.map(({ type }) => type).join(", ") || "an empty list"}`];
}

function checkRefusal(expected: number | null, refused: ScenarioResult["refused"]): string[] {
  if (refused) return refused.step === expected ? [] : [`step ${refused.step} was refused: ${refused.message}`];
  return expected === null ? [] : [`step ${expected} was not refused`];
}

function describePending(world: World, choice: Choice): string {
  const answer = choice.kind === "branch" ? '{"branch": number}' : '{"choose": [cards]}';
  const prompt = formatLine(choicePrompt(world, choice));
  return `A choice is pending after the last step: "${prompt}". Answer it with ${answer}, or expect "choosing": true`;
}

export function runScenario({ name, world, seed, start, steps, expect }: Scenario): ScenarioResult {
  let state = arrange(world, start, String(seed));
  let refused: ScenarioResult["refused"] = null;
  const events: GameEvent[] = [];
  for (const [index, step] of steps.entries()) {
    const action = actionFor(world, state, step);
    const result =
      typeof action === "string"
        ? ({ ok: false, refusal: { message: action } } as const)
        : reduce(world, state, action);
    if (!result.ok) {
      refused = { step: index, message: result.refusal.message };
      break;
    }
    state = result.state;
    events.push(...result.events);
  }
  const summary = summarize(state);
  const { events: expectedEvents = [], refused: expectedRefusal = null, counters = {}, ...fields } = expect;
  const differences = Object.entries(fields).flatMap(([field, value]) => {
    const [expected, actual] = [value, summary[field as keyof StateSummary]].map((side) => comparable(field, side));
    return expected === actual ? [] : [`${field}: expected ${expected}, got ${actual}`];
  });
  const miscounts = Object.entries(counters).flatMap(([counter, expected]) => {
    const actual = readCounter(state, counter);
    return actual === expected ? [] : [`counters.${counter}: expected ${expected}, got ${actual}`];
  });
  const unmet = [...differences, ...miscounts, ...checkEvents(expectedEvents, events)];
  // What was expected of a finished action says nothing about one that is half done.
  const isCutShort = unmet.length > 0 && !refused && !expect.choosing && !expect.offered;
  const failures = [
    ...checkRefusal(expectedRefusal, refused),
    ...(state.choice && isCutShort ? [describePending(world, state.choice)] : unmet),
  ];
  return { name, passed: failures.length === 0, refused, state: summary, events, failures };
}
