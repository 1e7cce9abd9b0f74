// Proves the daily run of each day of a year, and plays each proof back. Usage: bun run daily [YEAR]
import { dailyWorldId, proveDaily } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS, playBack } from "@walkers-wake/engine";
import { buildWorld, worldDataRegistry } from "@walkers-wake/worlds";

const year = process.argv[2] ?? String(new Date().getUTCFullYear());
if (!/^2\d{3}$/.test(year)) {
  console.error("Usage: bun run daily [YEAR]");
  process.exit(2);
}

const deals: number[] = [];
for (const day = new Date(year); day.getUTCFullYear() === Number(year); day.setUTCDate(day.getUTCDate() + 1)) {
  const date = day.toISOString().slice(0, 10);
  const world = buildWorld(dailyWorldId([...worldDataRegistry.keys()], date));
  const steps = proveDaily(world, date);
  let [step, tried] = [steps.next(), 0];
  for (; !step.done; step = steps.next()) tried++;
  if (!step.value || playBack({ ...step.value, world, modifiers: DEFAULT_RUN_MODIFIERS }).state.status !== "won") {
    console.error(`${date} has no winning proof in ${world.id}.`);
    process.exit(1);
  }
  deals.push(tried);
}
const mean = deals.reduce((sum, tried) => sum + tried) / deals.length;
console.log(
  `All ${deals.length} days of ${year} are won, in ${mean.toFixed(2)} deals on average and ${Math.max(...deals)} at most.`,
);
