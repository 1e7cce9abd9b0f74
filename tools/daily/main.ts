// Proves the daily run and the daily Journey of each day of a year, and plays each proof back.
import { dailyWorldId, proveDaily, proveDailyJourney } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS, playBack } from "@walkers-wake/engine";
import { playJourneyBack } from "@walkers-wake/journey";
import { buildWorld, worldDataRegistry } from "@walkers-wake/worlds";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";

const period = process.argv[2] ?? String(new Date().getUTCFullYear());
if (!/^2\d{3}(-(0[1-9]|1[0-2]))?$/.test(period)) {
  console.error("Usage: bun run daily [YEAR or YEAR-MONTH], such as 2027 or 2027-03");
  process.exit(2);
}

/** How many deals a search took, or null unless its proof wins when it is played back. */
function dealsOf<Proof>(steps: Generator<number, Proof | null>, isWon: (proof: Proof) => boolean): number | null {
  let [step, tried] = [steps.next(), 0];
  for (; !step.done; step = steps.next()) tried++;
  return step.value && isWon(step.value) ? tried : null;
}

const PROVERS: Readonly<Record<string, (date: string) => number | null>> = {
  run(date) {
    const world = buildWorld(dailyWorldId([...worldDataRegistry.keys()], date));
    const modifiers = DEFAULT_RUN_MODIFIERS;
    return dealsOf(proveDaily(world, date), (proof) => playBack({ ...proof, world, modifiers }).state.status === "won");
  },
  Journey: (date) =>
    dealsOf(proveDailyJourney(atlas, date), (proof) => playJourneyBack({ ...proof, atlas }).state.status === "won"),
};

for (const [name, prove] of Object.entries(PROVERS)) {
  const deals: number[] = [];
  for (const day = new Date(period); day.toISOString().startsWith(period); day.setUTCDate(day.getUTCDate() + 1)) {
    const date = day.toISOString().slice(0, 10);
    const tried = prove(date);
    if (tried === null) {
      console.error(`The daily ${name} of ${date} has no winning proof.`);
      process.exit(1);
    }
    deals.push(tried);
  }
  const mean = deals.reduce((sum, tried) => sum + tried) / deals.length;
  console.log(
    `All ${deals.length} daily ${name}s of ${period} are won, in ${mean.toFixed(2)} deals on average and ${Math.max(...deals)} at most.`,
  );
}
