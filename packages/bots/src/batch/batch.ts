import type { RunModifiers, World } from "@walkers-wake/engine";
import { BOTS, type BotName } from "../players/index.ts";
import { playRun } from "../run.ts";
import { toolHazards } from "./rewards.ts";
import { addRun, type Tally } from "./tally.ts";

/** A series of runs. It is plain data, so that it can be sent to another thread. */
export interface Batch {
  readonly world: World;
  readonly bot: BotName;
  readonly seed: string;
  readonly modifiers?: RunModifiers;
}

/** The seed of a batch's run, by its place from 0. A player can type it to be dealt the same run. */
export function seedOf({ seed }: Pick<Batch, "seed">, place: number): string {
  return `${seed.trim()}-${place + 1}`;
}

/** Plays the runs from place `from` up to, but not including, `to`. */
export function playBatch(batch: Batch, from: number, to: number): Tally {
  const { world, bot, modifiers } = batch;
  const tools = toolHazards(world);
  const tally: Tally = new Map();
  for (let place = from; place < to; place++) {
    addRun(tally, playRun(world, BOTS[bot], seedOf(batch, place), modifiers), tools);
  }
  return tally;
}
