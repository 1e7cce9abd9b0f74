// Prints the speed table. It wants a quiet machine, and exits with 1 if a target is missed.
import { printGrid } from "@walkers-wake/cli/sim";
import { findWorld, type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import { BUDGETS } from "../../packages/web/e2e/bytes.ts";
import { locateChromium } from "../test/host.ts";
import { randomActionsPerYardstick, yardstickMicroseconds, yardsticksPerPlannerRun } from "./engine.ts";
import { memoryGrowth, twoCoreSpeedUp } from "./sim.ts";
import { SiteBench } from "./site.ts";

const entries = [...worldDataRegistry.values()];
const worlds = entries.map(({ world }) => world);
const whiteout = findWorld("whiteout-parking-garage") as WorldEntry;
const rows: string[][] = [];

function report(measure: string, target: string, measured: string, isMet: boolean): void {
  rows.push([measure, target, measured, isMet ? "met" : "MISSED"]);
  if (!isMet) process.exitCode = 1;
}

const actions = randomActionsPerYardstick(worlds);
report("Random play: actions in one yardstick", "13 or more", actions.toFixed(1), actions >= 13);
const costs = worlds.map(yardsticksPerPlannerRun);
const planner = Math.max(...costs);
report("One planner run in yardsticks, slowest world", "1,500 or fewer", planner.toFixed(0), planner <= 1500);
for (const [place, cost] of costs.entries()) rows.push([`  in ${entries[place]?.meta.name}`, "", cost.toFixed(0), ""]);
const yardstick = yardstickMicroseconds();
const speedUp = twoCoreSpeedUp(whiteout.id);
report("wake sim on two cores against one", "1.7 times or more", speedUp.toFixed(2), speedUp >= 1.7);
const growth = memoryGrowth(whiteout.id);
report("Memory of 100,000 runs against 10,000", "under 10% more", `${(100 * growth).toFixed(1)}%`, growth < 0.1);

const site = await SiteBench.open(await locateChromium());
const bytes = { worldSelect: 0, firstHand: 0 };
for (const entry of entries) {
  const { worldSelect, firstHand } = await site.bytes(entry);
  bytes.worldSelect = Math.max(bytes.worldSelect, worldSelect);
  bytes.firstHand = Math.max(bytes.firstHand, firstHand);
}
const kB = (count: number): string => `${Math.round(count / 1000)} kB`;
for (const [name, measure] of [
  ["worldSelect", "world select"],
  ["firstHand", "the first hand, largest world"],
] as const)
  report(`Bytes before ${measure}`, `${kB(BUDGETS[name])} or less`, kB(bytes[name]), bytes[name] <= BUDGETS[name]);
const seconds = await site.secondsToWorldSelect();
report("Time to world select at 10 Mbit/s and 40 ms", "1.5 s or less", `${seconds.toFixed(2)} s`, seconds <= 1.5);
const frame = await site.frameMilliseconds(whiteout);
report("Script time a frame, 95th percentile", "4 ms or less", `${frame.toFixed(1)} ms`, frame <= 4);
const idle = await site.idleFrames(whiteout);
report("Frames drawn while idle with reduced motion", "none", String(idle), idle === 0);
await site.close();

console.log(`One yardstick took ${yardstick.toFixed(0)} µs.`);
printGrid({ head: ["Measure", "Target", "Measured", "Result"], rows }, "left");
