import { DEFAULT_RUN_MODIFIERS, type RunModifiers, templateOf, toolHazards, type World } from "@walkers-wake/engine";
import { BOTS, type BotName } from "../players/index.ts";
import { type BotRun, type Course, playCourse, wholeOf } from "../run.ts";
import { commonestFirst, type Stop, whyStopped } from "./stops.ts";
import { addControl, addRun, addSheet, addStop, type Sheet, type Tally } from "./tally.ts";

/** A series of runs. It is plain data, so that it can be sent to another thread. */
export interface Batch {
  readonly world: World;
  readonly bot: BotName;
  readonly seed: string;
  readonly modifiers?: RunModifiers;
  /** Player cards and keepsakes to start with. Each seed is then played without them too, to tell what they changed. */
  readonly added?: readonly string[];
}

/** The seed of a batch's run, by its place from 0. A player can type it to be dealt the same run. */
export function seedOf({ seed }: Pick<Batch, "seed">, place: number): string {
  return `${seed.trim()}-${place + 1}`;
}

/** A player card joins the starter deck. A keepsake is held as a Blessing is, from before the first deal. */
function startingWith(world: World, modifiers: RunModifiers, name: string): RunModifiers {
  const template = templateOf(world, name);
  if (template.kind !== "keepsake") return { ...modifiers, extraCards: [...modifiers.extraCards, name] };
  const { upgrade: _, ...keepsake } = template;
  return { ...modifiers, keepsakes: [...modifiers.keepsakes, { ...keepsake, name }] };
}

function courseOf(batch: Batch, place: number): Course {
  const { world, bot, modifiers = DEFAULT_RUN_MODIFIERS, added = [] } = batch;
  const tried = added.reduce((so, name) => startingWith(world, so, name), modifiers);
  return playCourse(world, BOTS[bot], seedOf(batch, place), tried);
}

/** One run of a batch, by its place. */
export function runOf(batch: Batch, place: number): BotRun {
  return wholeOf(courseOf(batch, place));
}

/** Plays the runs from place `from` up to, but not including, `to`. */
export function playBatch(batch: Batch, from: number, to: number): Tally {
  const { world, added = [] } = batch;
  const tools = toolHazards(world);
  const tally: Tally = new Map();
  const sheet: Sheet = new Map();
  for (let place = from; place < to; place++) {
    const run = courseOf(batch, place);
    addRun(tally, sheet, run, tools);
    if (run.state.status !== "won" && run.state.status !== "lost")
      addStop(tally, whyStopped(world, run.state, run.events.flat()), place);
    if (added.length > 0) addControl(tally, run, courseOf({ ...batch, added: [] }, place));
  }
  addSheet(tally, sheet);
  return tally;
}

export function stopsOf(batch: Pick<Batch, "seed">, tally: Tally): Stop[] {
  const stops = [...tally].flatMap(([key, count]) => {
    const [, why] = /^stopped:(.*)/s.exec(key) ?? [];
    return why === undefined ? [] : { why, count, seed: seedOf(batch, tally.get(`firstStopped:${why}`) ?? 0) };
  });
  return stops.sort(commonestFirst);
}
