import { THE_WALKER } from "@walkers-wake/engine";
import {
  type Atlas,
  type JourneyQuestion,
  type Pick,
  sceneOf,
  stageOf,
  THE_WAKE,
  WAKE_STAGE,
} from "@walkers-wake/journey";
import { whyStopped } from "../../batch/stops.ts";
import type { BotJourney } from "../play.ts";

/** One lasting choice. A card or a Keepsake on offer is its id, and any other option starts with its kind and a colon. */
export interface Choice {
  readonly offered: readonly string[];
  readonly taken: string | null;
}

/** How one Journey went, as `wake sim journey --each` prints it. */
export interface JourneyRow {
  readonly seed: string;
  readonly won: boolean;
  /** The worlds that were entered, the Wake aside. */
  readonly route: readonly string[];
  readonly lostAt: number | null;
  readonly turns: number;
  readonly wakeTurns: number;
  /** Those in the worlds and the Wake, answers and End turn included. */
  readonly actions: number;
  /** In the worlds that were crossed. */
  readonly walkersCleared: number;
  readonly pack: readonly string[];
  readonly keepsakes: readonly string[];
  readonly picks: readonly Choice[];
}

export interface JourneyRecord {
  readonly row: JourneyRow;
  readonly status: BotJourney["state"]["status"];
  /** Why it was neither won nor lost. */
  readonly stop?: string;
  readonly deck: string;
  /** For each pick, the stage and the kind of choice: Journeys that got to the same one are alike in their chances. */
  readonly occasions: readonly string[];
  /** The worlds behind the Doors that it did not take. */
  readonly passed: readonly string[];
  /** Whether the same seed was won without the batch's added cards, if it has any. */
  readonly wonWithout?: boolean;
}

function optionsOf(atlas: Atlas, question: JourneyQuestion): readonly string[] {
  switch (question.kind) {
    case "offer":
      return question.options;
    case "deck":
      return question.options.map((deck) => `deck: ${deck}`);
    case "rework":
      return question.options.map((id) => `${question.how}: ${id}`);
    case "scene":
      return question.options.map((place) => `scene: ${sceneOf(atlas, question.scene).options[place]?.label}`);
    case "door":
    case "enter":
      return question.options.map(({ world, stop }) => `door: ${world}${stop ? ` by ${stop}` : ""}`);
  }
}

function choiceOf(atlas: Atlas, question: JourneyQuestion, { option }: Pick): Choice {
  const offered = optionsOf(atlas, question);
  return { offered, taken: offered[option ?? -1] ?? null };
}

export function recordOf(atlas: Atlas, seed: string, { state, events }: BotJourney): JourneyRecord {
  const { status, route, pack, keepsakes, run } = state;
  const picks: Choice[] = [];
  const occasions: string[] = [];
  const passed: string[] = [];
  let [stage, walkersCleared, isWalkerCleared] = [0, 0, false];
  for (const event of events) {
    if (event.type === "WorldEntered") [stage, isWalkerCleared] = [stage + 1, false];
    if (event.type === "WorldCrossed") walkersCleared += Number(isWalkerCleared);
    if (event.type === "Played")
      isWalkerCleared ||= event.events.some(
        (each) => each.type === "HazardCleared" && each.card.templateId === THE_WALKER,
      );
    if (event.type !== "Picked") continue;
    const { question, pick } = event;
    // With one option and no passing, nothing is chosen.
    if (question.kind !== "offer" && question.options.length < 2) continue;
    if (question.kind === "door")
      passed.push(...question.options.flatMap(({ world }, option) => (option === pick.option ? [] : world)));
    picks.push(choiceOf(atlas, question, pick));
    occasions.push(`${stage} ${question.kind === "offer" ? question.from : question.kind}`);
  }
  const turns = status === "playing" ? [...state.turns, run?.turn ?? 0] : state.turns;
  const row = {
    seed,
    won: status === "won",
    route: route.map(({ world }) => world).filter((id) => id !== THE_WAKE),
    lostAt: status === "won" ? null : route.length,
    turns: turns.reduce((sum, count) => sum + count, 0),
    wakeTurns: turns[WAKE_STAGE - 1] ?? 0,
    actions: events.filter(({ type }) => type === "Played").length,
    walkersCleared,
    pack,
    keepsakes,
    picks,
  };
  const record = { row, status, deck: state.deck ?? "", occasions, passed };
  if (!run || status === "won" || status === "lost") return record;
  const played = events.flatMap((event) => (event.type === "Played" ? event.events : []));
  return { ...record, stop: whyStopped(stageOf(atlas, state).world, run, played) };
}
