// The real `wake sim`, run as a command.
import { join } from "node:path";
import { outputOf, ROOT } from "./checkouts.ts";
import { median, yardstickMilliseconds } from "./yardstick.ts";

interface Order {
  readonly worldId: string;
  readonly bot: string;
  readonly runs: number;
  readonly jobs: number;
}

interface Batch {
  /** As the command reports them. */
  readonly seconds: number;
  readonly actions: number;
  readonly memory: number;
}

function sim(root: string, { worldId, bot, runs, jobs }: Order): Batch {
  const wake = [join(root, "packages/cli/src/main.ts"), "sim", worldId];
  const options = ["--bot", bot, "--runs", String(runs), "--jobs", String(jobs), "--seed", "bench", "--json"];
  const command = [process.execPath, "--preload", join(import.meta.dir, "peak-memory.ts"), ...wake, ...options];
  // A process starts with its parent's peak, so a small shell stands between the bench and the command.
  const { stdout, stderr } = outputOf(["sh", "-c", '"$@"; exit', "sh", ...command]);
  const { seconds, actions } = JSON.parse(stdout);
  return { seconds, actions, memory: Number(stderr.trim().split("\n").at(-1)) };
}

function yardsticksOf({ seconds }: Batch): number {
  return (1000 * seconds) / yardstickMilliseconds();
}

export function randomActionsPerYardstick(root: string, worldId: string, runs: number): number {
  const batch = sim(root, { worldId, bot: "random", runs, jobs: 1 });
  return batch.actions / yardsticksOf(batch);
}

export function yardsticksPerPlannerRun(root: string, worldId: string, runs: number): number {
  return yardsticksOf(sim(root, { worldId, bot: "planner", runs, jobs: 1 })) / runs;
}

/** Each thread spends over a second compiling, which a lone thread does on the idle core, so a short batch gains less. */
export function twoCoreSpeedUp(worldId: string): number {
  const seconds = (jobs: number): number => sim(ROOT, { worldId, bot: "planner", runs: 1500, jobs }).seconds;
  return seconds(1) / seconds(2);
}

/** The peak resident memory of 100,000 random runs over that of 10,000, less 1. */
export function memoryGrowth(worldId: string): number {
  const peak = (runs: number): number =>
    median([1, 2, 3].map(() => sim(ROOT, { worldId, bot: "random", runs, jobs: 2 }).memory));
  return peak(100_000) / peak(10_000) - 1;
}
