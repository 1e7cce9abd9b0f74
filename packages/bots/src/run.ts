import {
  type Action,
  advance,
  applyChecked,
  availableActions,
  createWorld,
  type GameEvent,
  type GameState,
  glanceAt,
  listActions,
  type Outcome,
  playerView,
  type RunModifiers,
  type World,
} from "@walkers-wake/engine";
import { type Bot, MOST_ANSWERS, type Plan } from "./bot.ts";

/** A run that passes this turn is stopped, and counts as stalled. */
export const MAX_TURNS = 80;

/** So is one whose turn takes more actions than this. The engine limits plays, but not discards that give discards. */
export const MOST_ACTIONS = 2000;

export interface Step extends Outcome {
  readonly action: Action;
}

export interface BotRun {
  /** Its status is still `playing` if the run stalled. */
  readonly state: GameState;
  readonly actions: readonly Action[];
  /** Unmasked, from the first deal on. */
  readonly events: readonly GameEvent[];
}

/** A bot at play from some state. */
class Player {
  private readonly world: World;
  private readonly bot: Bot;
  private state: GameState;
  private plan: Plan = [];
  /** How much of the plan is done, and how many actions this turn has taken. */
  private done = 0;
  private actions = 0;

  constructor(world: World, bot: Bot, state: GameState) {
    this.world = world;
    this.bot = bot;
    this.state = state;
  }

  /** Null once the run has ended or stalled. */
  step(): Step | null {
    const { world, bot, state: before } = this;
    if (this.done === this.plan.length) {
      if (before.status !== "playing" || before.turn > MAX_TURNS || this.actions > MOST_ACTIONS) return null;
      const available = availableActions(world, before);
      if (bot.pick) {
        const listed = listActions(available, MOST_ANSWERS);
        const picked = listed[bot.pick(glanceAt(world, before), listed.length)] as Action;
        return this.took(picked, applyChecked(world, before, picked));
      }
      this.plan = bot(world, playerView(world, before), available);
      this.done = 0;
    }
    const action = this.plan[this.done++];
    if (!action) throw new Error("The bot has no move");
    return this.took(action, advance(world, before, action));
  }

  private took(action: Action, { state, events }: Outcome): Step {
    this.actions = state.turn > this.state.turn ? 0 : this.actions + 1;
    this.state = state;
    return { action, state, events };
  }
}

/** Plays on from any state, an action at a time, so that the caller can show progress or stop. */
export function* playOn(world: World, bot: Bot, from: GameState): Generator<Step> {
  const player = new Player(world, bot, from);
  for (let step = player.step(); step; step = player.step()) yield step;
}

/** A run as it was played. To join its events into one list takes a few hundredths of a `random` run's time. */
export interface Course {
  readonly state: GameState;
  readonly actions: readonly Action[];
  /** Those of the first deal, and then of each action. */
  readonly events: readonly (readonly GameEvent[])[];
}

export function playCourse(world: World, bot: Bot, seed: string, modifiers?: RunModifiers): Course {
  const opening = createWorld(world, seed, modifiers);
  let { state } = opening;
  const actions: Action[] = [];
  const events = [opening.events];
  const player = new Player(world, bot, state);
  for (let step = player.step(); step; step = player.step()) {
    state = step.state;
    actions.push(step.action);
    events.push(step.events);
  }
  return { state, actions, events };
}

export function wholeOf({ state, actions, events }: Course): BotRun {
  const all: GameEvent[] = [];
  for (const told of events) for (const event of told) all.push(event);
  return { state, actions, events: all };
}

export function playRun(world: World, bot: Bot, seed: string, modifiers?: RunModifiers): BotRun {
  return wholeOf(playCourse(world, bot, seed, modifiers));
}
