import { join } from "node:path";
import { median } from "./engine.ts";

const WAKE = join(import.meta.dir, "../../packages/cli/src/main.ts");

function sim(worldId: string, bot: string, runs: number, jobs: number): { seconds: number; memory: number } {
  const options = ["--bot", bot, "--runs", String(runs), "--jobs", String(jobs), "--json"];
  const command = [
    process.execPath,
    "--preload",
    join(import.meta.dir, "peak-memory.ts"),
    WAKE,
    "sim",
    worldId,
    ...options,
  ];
  // A process starts with its parent's peak, so a small shell stands between the bench and the command.
  const { stdout, stderr } = Bun.spawnSync(["sh", "-c", '"$@"; exit', "sh", ...command]);
  return {
    seconds: JSON.parse(stdout.toString()).seconds,
    memory: Number(stderr.toString().trim().split("\n").at(-1)),
  };
}

/** Each thread spends over a second compiling, which a lone thread does on the idle core, so a short batch gains less. */
export function twoCoreSpeedUp(worldId: string): number {
  return sim(worldId, "planner", 1500, 1).seconds / sim(worldId, "planner", 1500, 2).seconds;
}

/** The peak resident memory of 100,000 random runs over that of 10,000, less 1. */
export function memoryGrowth(worldId: string): number {
  const peak = (runs: number): number => median([1, 2, 3].map(() => sim(worldId, "random", runs, 2).memory));
  return peak(100_000) / peak(10_000) - 1;
}
